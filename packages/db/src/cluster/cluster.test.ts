import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmod, cp, mkdir, mkdtemp, readFile, rm, stat, writeFile } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";
import { expect, onTestFinished, test } from "vitest";
import { serverAccount } from "./account.ts";
import { type Cluster, type ClusterOptions, startCluster } from "./index.ts";

/** Inside a folder that only its owner can enter, with a path too long for a socket and awkward for a shell. */
async function newFolder(): Promise<string> {
  const root = await mkdtemp(join(tmpdir(), "retinue-cluster-"));
  onTestFinished(() => rm(root, { recursive: true }));
  return join(root, "My Données (2026)", "long".repeat(30));
}

async function start(directory: string, options: Partial<ClusterOptions> = {}): Promise<Cluster> {
  const cluster = await startCluster({ directory, fsync: false, ...options });
  onTestFinished(cluster.stop);
  return cluster;
}

async function ask(url: string, sql: string): Promise<unknown[]> {
  const client = new pg.Client(url);
  client.on("error", () => {});
  try {
    await client.connect();
    return (await client.query({ text: sql, rowMode: "array" })).rows?.flat();
  } finally {
    await client.end();
  }
}

const KEEP = "CREATE TABLE kept AS SELECT 'kept' AS word";
const pidFileOf = (directory: string) => join(directory, "postgres", "postmaster.pid");
const serverPid = async (directory: string) =>
  Number.parseInt(await readFile(pidFileOf(directory), "utf8"), 10);

function isAlive(pid: unknown): boolean {
  try {
    return process.kill(Number(pid), 0);
  } catch {
    return false;
  }
}

/** Starts a cluster from another process, writes to it, and kills that process. */
async function orphanCluster(directory: string): Promise<string> {
  const script = `const { startCluster } = await import(${JSON.stringify(join(import.meta.dirname, "index.ts"))});
    console.log((await startCluster({ directory: process.argv[1], fsync: false })).url);`;
  const starter = spawn(process.execPath, ["--import=tsx", "--input-type=module", "-e", script, directory], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const url = String(await once(starter.stdout, "data")).trim();
  await ask(url, KEEP).finally(() => starter.kill("SIGKILL"));
  await once(starter, "exit");
  return url;
}

test("a new cluster is durable, private, and folds case beyond ASCII", async () => {
  const directory = await newFolder();
  const { url } = await start(directory, { fsync: undefined });
  expect(await ask(url, "SELECT current_setting('fsync'), current_setting('listen_addresses')")).toEqual([
    "on",
    "127.0.0.1",
  ]);
  expect(await ask(url, "SELECT lower('ÄÉЖ'), 'ÜBER' ILIKE 'über', 'apple' < 'Zebra'")).toEqual([
    "äéж",
    true,
    true,
  ]);
  await expect(ask(url.replace(/:\w+@/, ":wrong@"), "SELECT 1")).rejects.toThrow(
    /password authentication failed/,
  );
  expect((await stat(join(directory, "postgres.url"))).mode & 0o777).toBe(0o600);
  expect((await stat(pidFileOf(directory))).uid).not.toBe(0);
});

test("stopping leaves no process, and a second start has the same address and data", async () => {
  const directory = await newFolder();
  const first = await start(directory);
  await ask(first.url, KEEP);
  const pids = [await serverPid(directory), ...(await ask(first.url, "SELECT pid FROM pg_stat_activity"))];
  await first.stop();
  expect(pids.filter(isAlive)).toEqual([]);
  expect((await start(directory)).url).toBe(first.url);
  expect(await ask(first.url, "TABLE kept")).toEqual(["kept"]);
});

test("it moves to another port when its own was taken", async () => {
  const directory = await newFolder();
  const first = await start(directory);
  await first.stop();
  const squatter = createServer().listen(Number(new URL(first.url).port), "127.0.0.1");
  onTestFinished(() => void squatter.close());
  await once(squatter, "listening");
  const { url } = await start(directory);
  expect(await readFile(join(directory, "postgres.url"), "utf8")).toBe(url);
  expect(await ask(url, "SELECT 1")).toEqual([1]);
});

test("it takes over from a server whose starter was killed", async () => {
  const directory = await newFolder();
  const url = await orphanCluster(directory);
  const cluster = await start(directory);
  expect(await ask(url, "TABLE kept")).toEqual(["kept"]);
  await cluster.stop();
  await expect(ask(url, "SELECT 1")).rejects.toThrow(/ECONNREFUSED/);
});

test("it recovers from a killed server whose process id now belongs to another program", async () => {
  const directory = await newFolder();
  const url = await orphanCluster(directory);
  process.kill(await serverPid(directory), "SIGKILL");
  const bystander = spawn("cat", [], { ...serverAccount(), cwd: "/" });
  onTestFinished(() => void bystander.kill());
  const stale = await readFile(pidFileOf(directory), "utf8");
  await writeFile(pidFileOf(directory), stale.replace(/^\d+/, String(bystander.pid)));
  await expect.poll(() => ask(url, "SELECT 1").catch(String)).toMatch(/ECONNREFUSED/);

  await start(directory);
  expect(await ask(url, "TABLE kept")).toEqual(["kept"]);
  expect([bystander.exitCode, bystander.signalCode]).toEqual([null, null]);
});

test("a server that is killed comes back by itself", async () => {
  const directory = await newFolder();
  const notices: string[] = [];
  const { url } = await start(directory, { onRestart: (message) => notices.push(message) });
  await ask(url, KEEP);
  process.kill(await serverPid(directory), "SIGKILL");
  await expect.poll(() => notices[0]).toMatch(/stopped unexpectedly/);
  await expect.poll(() => ask(url, "TABLE kept")).toEqual(["kept"]);
});

test("a plain copy of a data folder runs beside the original", async () => {
  const [original, copy] = [await newFolder(), await newFolder()];
  const first = await start(original);
  await ask(first.url, KEEP);
  await first.stop();
  await cp(original, copy, { recursive: true });
  await chmod(join(copy, "postgres"), 0o755);
  await start(original);
  await cp(pidFileOf(original), pidFileOf(copy));
  const pid = await serverPid(original);

  const second = await start(copy);
  await ask(second.url, "UPDATE kept SET word = 'changed'");
  expect(await ask(first.url, "TABLE kept")).toEqual(["kept"]);
  expect(await serverPid(original)).toBe(pid);
});

test("a first start that was interrupted is simply done again", async () => {
  const directory = await newFolder();
  await mkdir(join(directory, "postgres.draft-abc", "base"), { recursive: true });
  expect(await ask((await start(directory)).url, "SELECT 1")).toEqual([1]);
  await expect(stat(join(directory, "postgres.draft-abc"))).rejects.toThrow(/ENOENT/);
});

test("a folder that cannot be used is named with the cause", async () => {
  const directory = await newFolder();
  await (await start(directory)).stop();
  await writeFile(join(directory, "postgres", "postgresql.auto.conf"), "shared_buffers = plenty");
  await expect(start(directory)).rejects.toThrow(
    /could not start \(.*contains errors\): see .*postgres\.log/,
  );
  await writeFile(join(directory, "postgres", "PG_VERSION"), "99\n");
  await expect(start(directory)).rejects.toThrow(/^Postgres 99, which made .* is not installed/);
});
