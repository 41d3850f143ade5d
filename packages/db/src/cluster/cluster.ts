import type { ChildProcess } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { messageOf, RetinueError } from "@retinue/contracts";
import pg from "pg";
import { type Account, claimFolder, serverAccount, spawnAs } from "./account.ts";
import { findPostgres, OLDEST_MAJOR } from "./binaries.ts";
import { isShortOfRoom, rotateLog } from "./disk.ts";
import { clearLeftovers } from "./leftovers.ts";
import { freePort } from "./port.ts";

export type ClusterOptions = {
  /**
   * The instance's data folder, which gets `postgres/`, `postgres.log` and `postgres.url`. The caller
   * must be its only user: a server found running there counts as left behind, and is replaced.
   */
  directory: string;
  /** The folder of its programs. By default RETINUE_POSTGRES_BIN, or else the system's. */
  binDir?: string;
  /** Only tests turn it off. */
  fsync?: boolean;
  /** Hears, in a sentence, that the server died and is being started again. */
  onRestart?(message: string): void;
};

export type Cluster = { url: string; stop(): Promise<void> };

type Site = { binDir: string; account: Account; dataPath: string; logFile: string; url: URL };
type Server = { process: ChildProcess; exited: Promise<unknown> };

const USER = "retinue";
/** A web or worker process opens at most 16. */
const MAX_CONNECTIONS = 300;
const START_ATTEMPTS = 5;
const RESTART_DELAY_MS = 1000;
const LOG_CHECK_MS = 10_000;

async function binariesFor(dataPath: string, chosenDir?: string): Promise<string> {
  const major = existsSync(dataPath)
    ? Number(await readFile(join(dataPath, "PG_VERSION"), "utf8"))
    : undefined;
  const found = findPostgres(major, chosenDir);
  if (found) return found.binDir;
  const wanted = major ? `${major}, which made ${dataPath},` : `${OLDEST_MAJOR} or newer`;
  throw new RetinueError(
    "unavailable",
    `Postgres ${wanted} is not installed: install it, or set DATABASE_URL or RETINUE_POSTGRES_BIN.`,
  );
}

/** Keeps the password, and the port while it is free, so that other processes outlive a restart. */
async function settleAddress(urlFile: string, dataPath: string): Promise<URL> {
  const known = existsSync(urlFile) ? new URL(await readFile(urlFile, "utf8")) : null;
  if (!known && existsSync(dataPath)) {
    throw new RetinueError(
      "unavailable",
      `${urlFile} holds the database's password and is missing: restore it.`,
    );
  }
  const port = await freePort(known ? Number(known.port) : undefined);
  if (known?.port === String(port)) return known;
  const password = known?.password ?? randomBytes(24).toString("hex");
  const url = new URL(`postgresql://${USER}:${password}@127.0.0.1:${port}/postgres`);
  await writeFile(`${urlFile}.new`, url.href, { mode: 0o600, flush: true });
  await rename(`${urlFile}.new`, urlFile);
  return url;
}

async function failure(what: string, logFile: string): Promise<RetinueError> {
  // The log cannot say so: it is on the same disk.
  if (await isShortOfRoom(dirname(logFile))) {
    return new RetinueError(
      "unavailable",
      `Postgres could not ${what}, and the disk that holds ${dirname(logFile)} is full: free some space, but delete nothing under postgres/.`,
    );
  }
  const lines = (await readFile(logFile, "utf8")).trim().split("\n");
  const cause = lines.findLast((line) => /FATAL|PANIC|error:/.test(line)) ?? lines.at(-1);
  return new RetinueError("unavailable", `Postgres could not ${what} (${cause}): see ${logFile}.`);
}

/** Builds the cluster beside its place and then moves it in, so that a first start may be interrupted. */
async function initialize({ binDir, account, dataPath, logFile, url }: Site, fsync: boolean): Promise<void> {
  const parent = join(dataPath, "..");
  for (const name of await readdir(parent)) {
    if (name.startsWith("postgres.draft-")) await rm(join(parent, name), { recursive: true, maxRetries: 5 });
  }
  const draft = await mkdtemp(`${dataPath}.draft-`);
  const passwordFile = `${draft}.password`;
  await writeFile(passwordFile, url.password, { mode: 0o600 });
  const args = (handOver: (path: string) => string) => [
    `--pgdata=${handOver(draft)}`,
    `--pwfile=${handOver(passwordFile)}`,
    `--username=${USER}`,
    "--auth=scram-sha-256",
    // ICU folds case and sorts as people expect in any script, whichever locales the system has.
    ...["--encoding=UTF8", "--locale=C", "--locale-provider=icu", "--icu-locale=en"],
    ...(fsync ? [] : ["--no-sync"]),
  ];
  const [code] = await once(spawnAs(account, join(binDir, "initdb"), args, logFile), "exit");
  await rm(passwordFile);
  if (code !== 0) throw await failure("set up its folder", logFile);
  await rename(draft, dataPath);
}

async function accepts(url: URL): Promise<boolean> {
  const client = new pg.Client({ connectionString: url.href, connectionTimeoutMillis: 2000 });
  try {
    await client.connect();
    return true;
  } catch (error) {
    // Class 28 is a refused login, which waiting will not mend.
    if (error instanceof pg.DatabaseError && error.code?.startsWith("28")) throw error;
    return false;
  } finally {
    await client.end();
  }
}

async function halt(server: Server): Promise<void> {
  // To Postgres, SIGINT means: end all sessions, write a checkpoint, and exit after the last child.
  server.process.kill("SIGINT");
  await server.exited;
}

async function launch(site: Site, settings: string[], attemptsLeft = START_ATTEMPTS): Promise<Server> {
  const child = spawnAs(
    site.account,
    join(site.binDir, "postgres"),
    (handOver) => ["-D", handOver(site.dataPath), ...settings],
    site.logFile,
  );
  await once(child, "spawn");
  const server = { process: child, exited: once(child, "exit") };
  try {
    while (child.exitCode === null && child.signalCode === null) {
      if (await accepts(site.url)) return server;
      await delay(25);
    }
  } catch {
    await halt(server);
    throw await failure("be logged in to", site.logFile);
  }
  if (attemptsLeft === 1 || (await isShortOfRoom(site.dataPath))) throw await failure("start", site.logFile);
  // The sessions of a killed server hold its shared memory until they notice.
  await delay(RESTART_DELAY_MS / 2);
  return launch(site, settings, attemptsLeft - 1);
}

/** Runs a private Postgres on loopback, behind a generated password, until `stop`. */
export async function startCluster(options: ClusterOptions): Promise<Cluster> {
  const { fsync = true, onRestart } = options;
  const directory = resolve(options.directory);
  const dataPath = join(directory, "postgres");
  const logFile = join(directory, "postgres.log");
  const account = serverAccount();
  const binDir = await binariesFor(dataPath, options.binDir);

  await mkdir(directory, { recursive: true, mode: 0o700 });
  await clearLeftovers(dataPath, account);
  if (existsSync(logFile)) await rename(logFile, `${logFile}.previous`);
  const url = await settleAddress(join(directory, "postgres.url"), dataPath);
  const site = { binDir, account, dataPath, logFile, url };
  if (existsSync(dataPath)) claimFolder(account, dataPath);
  else await initialize(site, fsync);

  const settings = Object.entries({
    listen_addresses: url.hostname,
    port: url.port,
    // A socket's path may be at most about 100 bytes, which a data folder can exceed.
    unix_socket_directories: "",
    max_connections: MAX_CONNECTIONS,
    fsync,
    // Compiling pays off for long reports, and costs short queries tens of milliseconds.
    jit: false,
    log_checkpoints: false,
    // The default lets the write-ahead log take 1 GB of a disk that files and sandboxes share.
    max_wal_size: "256MB",
    // Jobs, mail and leases change many times a second, and every look at them passes the dead rows.
    // Tests keep the default, since each of their many databases would be visited as often.
    autovacuum_naptime: fsync ? "10s" : "1min",
    autovacuum_vacuum_scale_factor: 0.05,
  }).map(([name, value]) => `--${name}=${value}`);

  let server = await launch(site, settings);
  const stopping = new AbortController();
  const stopAsked = once(stopping.signal, "abort");

  async function restart(): Promise<void> {
    while (!stopping.signal.aborted) {
      try {
        await clearLeftovers(dataPath, account);
        server = await launch(site, settings);
        return;
      } catch (error) {
        onRestart?.(messageOf(error));
        do await delay(RESTART_DELAY_MS);
        while (!stopping.signal.aborted && (await isShortOfRoom(dataPath)));
      }
    }
  }

  async function supervise(): Promise<void> {
    for (;;) {
      await Promise.race([server.exited, stopAsked]);
      if (stopping.signal.aborted) return halt(server);
      onRestart?.(`Postgres stopped unexpectedly and is being started again: see ${logFile}.`);
      await restart();
    }
  }
  const supervising = supervise();
  // A log that cannot be rotated has nowhere to say so, and is tried again.
  const rotating = setInterval(() => rotateLog(logFile).catch(() => {}), LOG_CHECK_MS).unref();

  return {
    url: url.href,
    stop() {
      stopping.abort();
      clearInterval(rotating);
      // At once, so that it also works from an exit handler, after which no promise settles.
      server.process.kill("SIGINT");
      return supervising;
    },
  };
}
