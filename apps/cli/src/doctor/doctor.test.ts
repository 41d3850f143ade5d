import { existsSync } from "node:fs";
import { mkdir, readdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { freePort } from "@retinue/db/cluster";
import { loadSettings, newId, openInfra } from "@retinue/infra";
import {
  createTestEnvironment,
  gate,
  QUEUE_BACKENDS,
  type Script,
  type ScriptedReply,
  startModelServer,
} from "@retinue/testing";
import { runRetinue } from "@retinue/testing/instance";
import { createWorkspace, openServices } from "@retinue/workspace";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { connect, tablesOf } from "./connection.ts";
import { checkDatabase, judgeServer } from "./database.ts";
import { examine } from "./examine.ts";
import type { Findings } from "./finding.ts";
import { withoutSecrets } from "./hidden.ts";
import { checkModel } from "./model.ts";
import { checkQueue } from "./queue.ts";
import { checkSandbox, judgePython } from "./sandbox.ts";
import { checkStorage, judgeSpace } from "./storage.ts";
import { checkWorkers } from "./workers.ts";

const KEY = "sk-test-0123456789";
const PING: ScriptedReply = { calls: [{ name: "ping", arguments: {} }] };
const never = new AbortController().signal;

async function openFixture() {
  const environment = await createTestEnvironment();
  const services = await openServices(environment.config, "test");
  const input = { name: "Finance", ownerEmail: "owner@example.com", tierId: "pro" };
  const { workspaceId } = await createWorkspace(services, input);
  const provider = { id: newId(), workspaceId, kind: "custom", name: "Own", baseUrl: "", models: [] };
  await services.db.prisma.provider.create({
    data: { ...provider, encryptedKey: services.cipher.encrypt(KEY) },
  });
  return { ...environment, services, workspaceId, pool: services.db.pool };
}

let fixture: Awaited<ReturnType<typeof openFixture>>;
beforeAll(async () => {
  fixture = await openFixture();
});
afterAll(async () => {
  await fixture.services.close();
  await fixture.dispose();
});

function instanceWith(env: Record<string, string> = {}) {
  return { settings: loadSettings({ ...fixture.env, ...env }), isRunning: false, hasData: true };
}

async function linesOf(findings: Findings): Promise<string> {
  const lines = [];
  for await (const { outcome, text, cause, mend } of findings)
    lines.push(`${outcome}: ${[text, cause, mend].filter(Boolean).join(" | ")}`);
  return lines.join("\n");
}

async function connected(env: Record<string, string> = {}) {
  const connection = await connect(instanceWith(env).settings, never);
  if ("outcome" in connection) throw new Error(connection.text);
  onTestFinished(connection.close);
  return connection;
}

async function change(sql: string, undo: string): Promise<void> {
  await fixture.pool.query(sql);
  onTestFinished(async () => void (await fixture.pool.query(undo)));
}

async function modelAt(script: Script) {
  const server = await startModelServer(script, { apiKey: KEY });
  onTestFinished(server.close);
  return { OPENAI_BASE_URL: server.baseUrl, OPENAI_API_KEY: KEY, RETINUE_MODEL: "scripted" };
}

describe("the database", () => {
  const check = async (env: Record<string, string> = {}) =>
    linesOf(checkDatabase(instanceWith(env).settings, await connected(env)));

  test("the key is tried on stored secrets, and none is generated", async () => {
    expect(await check()).toMatch(/ok: All \d+ migrations are applied.\nok: .* opens the 1 stored secret/);
    expect(await check({ RETINUE_ENCRYPTION_KEY: "k".repeat(32) })).toMatch(
      /failed: .* not open 1 .*\(in Provider\)/,
    );
    const elsewhere = join(fixture.config.dataDir, "elsewhere");
    expect(await check({ RETINUE_DATA_DIR: elsewhere })).toContain(
      "failed: Secrets are stored, but there is no",
    );
    expect(existsSync(elsewhere)).toBe(false);
  });

  test("pending migrations warn and stay pending; a newer release's fail", async () => {
    const last = "migration_name = (SELECT max(migration_name) FROM _prisma_migrations)";
    await change(
      `UPDATE _prisma_migrations SET finished_at = NULL WHERE ${last}`,
      "UPDATE _prisma_migrations SET finished_at = now()",
    );
    expect(await check()).toContain("warning: It lacks 1 migration");
    expect(tablesOf(await connected())).toBeNull();
    await change(
      "INSERT INTO _prisma_migrations (id, migration_name, checksum, finished_at) VALUES ('x', '9999_next', '', now())",
      "DELETE FROM _prisma_migrations WHERE id = 'x'",
    );
    expect(await check()).toMatch(/failed: .*newer or different release, starting with 9999_next/);
  });

  test.each([
    ["password", "wrong-password", "user and password"],
    ["pathname", "/absent", "createdb"],
  ])("a wrong %s has its own mend", async (part, value, mend) => {
    const DATABASE_URL = Object.assign(new URL(fixture.config.databaseUrl), { [part]: value }).href;
    const result = await connect(instanceWith({ DATABASE_URL }).settings, never);
    expect(result).toMatchObject({ outcome: "failed", mend: expect.stringContaining(mend) });
  });

  test("an old or read-only server fails, and one without fsync warns", async () => {
    const sound = { version: "15.1", isReadOnly: false, unsafe: [], hasPgvector: false };
    const outcomes = (server: typeof sound) => judgeServer("It", server).map(({ outcome }) => outcome);
    expect(outcomes(sound)).toEqual(["ok", "ok"]);
    expect(outcomes({ ...sound, version: "14.9", isReadOnly: true })).toEqual(["failed", "failed", "ok"]);
    expect(await check()).toContain("warning: With fsync off");
  });
});

describe("the queue", () => {
  test.each(QUEUE_BACKENDS)("a round trip on %s leaves a run's job for the workers", async (backend) => {
    const redisUrl = backend === "redis" ? z.string().parse(process.env.RETINUE_TEST_REDIS_URL) : null;
    const infra = await openInfra({ ...fixture.config, redisUrl }, "test");
    onTestFinished(infra.close);
    await infra.queue.add([{ runId: "real", wake: 1, priority: 0 }]);

    const lines = await linesOf(checkQueue(instanceWith({ REDIS_URL: redisUrl ?? "" }), await connected()));

    expect(lines).toMatch(/^ok: A job went through .*\nok: A live event went through .*\nwarning: No worker/);
    const handle = vi.fn(async () => {});
    const consumer = await infra.queue.consume(handle, { concurrency: 1 });
    await expect.poll(() => handle.mock.calls).toEqual([["real"]]);
    await consumer.close();
  });

  test("a queue that is damaged fails, and one that is not set up is left so", async () => {
    await change("ALTER TABLE bullmq.job RENAME TO lost", "ALTER TABLE bullmq.lost RENAME TO job");
    expect(await linesOf(checkQueue(instanceWith(), await connected()))).toMatch(
      /^failed: A job .*\nok: A live/,
    );
    await fixture.pool.query("ALTER SCHEMA bullmq RENAME TO aside");
    const lines = await linesOf(checkQueue(instanceWith(), await connected()));
    await fixture.pool.query("ALTER SCHEMA aside RENAME TO bullmq");
    expect(lines).toContain("warning: No queue has been set up");
  });

  test("workers are counted while they report in, with the oldest run that waits for one", async () => {
    const check = (isRunning: boolean) => linesOf(checkWorkers(fixture.pool, isRunning));
    await change(
      `INSERT INTO "Worker" VALUES ('w', 'just-bash', now() - interval '1 minute')`,
      `DELETE FROM "Worker"`,
    );
    expect(await check(true)).toMatch(/^failed: No worker is alive/);
    await fixture.pool.query(`UPDATE "Worker" SET "seenAt" = now() + interval '1 hour'`);
    expect(await check(true)).toBe("ok: 1 worker alive, and no run waiting for one.");
    // Without its keys, a run needs no chat.
    await change(
      `BEGIN; SET LOCAL session_replication_role = replica;
       INSERT INTO "Run" (id, "workspaceId", "conversationId", number, "messageId", "threadId", kind, "agentId",
         "agentVersion", name, task, setup, status, files, epoch, state, "createdAt", "queuedAt")
       SELECT admitted::text, 'w', 'c', 1, 'm', 't', 'root', 'a', 1, '', '', '{}', 'queued', '[]', 0,
         jsonb_build_object('admitted', admitted), now(), now() - minutes * interval '1 minute'
       FROM (VALUES (true, 100), (false, 900)) waits (admitted, minutes); COMMIT`,
      `DELETE FROM "Run"`,
    );
    expect(await check(true)).toMatch(/^warning: .* 1 run waiting for a worker, the oldest for 10\d min/);
  });
});

describe("the sandbox", () => {
  test("where bubblewrap cannot run, `auto` warns with the reason and `bubblewrap` fails", async () => {
    const bin = join(fixture.config.dataDir, "bin");
    await mkdir(bin);
    // The first program on the way to bubblewrap, for root and other users alike.
    await writeFile(join(bin, "nice"), "#!/bin/sh\necho 'No user namespaces' >&2; exit 1\n", {
      mode: 0o755,
    });
    vi.stubEnv("PATH", `${bin}:${process.env.PATH}`);
    onTestFinished(() => void vi.unstubAllEnvs());
    const check = (RETINUE_SANDBOX: string) =>
      linesOf(checkSandbox(instanceWith({ RETINUE_SANDBOX }), null, never));
    expect(await check("auto")).toMatch(
      /^warning: A command ran in just-bash.*No user namespaces.*bubblewrap/,
    );
    expect(await check("bubblewrap")).toMatch(/^failed: RETINUE_SANDBOX asks for bubblewrap/);
  });

  test("missing Python libraries are named", () => {
    const finding = judgePython({ programs: ["python3"], pythonPackages: ["pandas", "openpyxl"] });
    expect(finding).toMatchObject({
      outcome: "warning",
      text: expect.stringContaining("lack matplotlib, python-docx,"),
    });
  });
});

describe("storage", () => {
  test("a file that the database names is found whole, damaged or missing, and nothing is left behind", async () => {
    const { services, workspaceId, config, pool } = fixture;
    const blob = await services.blobs.put(workspaceId, Buffer.from("a,b"));
    await services.db.prisma.file.create({
      data: { id: newId(), workspaceId, userId: "u", name: "a.csv", ...blob },
    });
    onTestFinished(async () => void (await pool.query(`DELETE FROM "File"`)));
    const check = () => linesOf(checkStorage(instanceWith(), pool));
    const folder = join(config.dataDir, "blobs");

    expect(await check()).toMatch(
      /^ok: A file was stored.*\n.*\nok: Nothing is missing from a sample of 1 file/,
    );
    await writeFile(join(folder, workspaceId, blob.hash), "a;b");
    expect(await check()).toMatch(/failed: .* is damaged/);
    await rm(join(folder, workspaceId, blob.hash));
    expect(await check()).toMatch(/failed: .* is missing/);
    expect((await readdir(folder)).sort()).toEqual([".drafts", workspaceId]);
  });

  test("a bucket that cannot be reached is named, with what to mend", async () => {
    const key = "k".repeat(32);
    const instance = instanceWith({
      RETINUE_S3_BUCKET: "files",
      RETINUE_S3_ENDPOINT: `http://127.0.0.1:${await freePort()}`,
      AWS_ACCESS_KEY_ID: "test",
      AWS_SECRET_ACCESS_KEY: key,
      RETINUE_ENCRYPTION_KEY: key,
      RETINUE_AUTH_SECRET: key,
      RETINUE_SIGN_UP_TOKEN: key,
    });
    expect(await linesOf(checkStorage(instance, null))).toMatch(
      /^failed: .*s3:\/\/files\/.*ECONNREFUSED.*RETINUE_S3_ENDPOINT\.$/,
    );
  });

  test("little space warns, and next to none fails", () => {
    expect([2 ** 30, 2 ** 29, 2 ** 20].map((bytes) => judgeSpace(bytes).outcome)).toEqual([
      "ok",
      "warning",
      "failed",
    ]);
  });
});

describe("the model", () => {
  const refusal = (status: number, message: string) => ({ status, body: { error: { message } } });

  test.each<[string, ScriptedReply, Record<string, string>, RegExp]>([
    [
      "a tool call",
      PING,
      {},
      /^ok: scripted at .* called a tool.\nok: Providers of their own serve 1 workspace/,
    ],
    ["a wrong key", PING, { OPENAI_API_KEY: "sk-wrong" }, /^failed: .*refused the key.*Set OPENAI_API_KEY/],
    ["a wrong model", refusal(404, "model not found"), {}, /^failed: .*Set RETINUE_MODEL to .*\(scripted\)/],
    ["no model", PING, { RETINUE_MODEL: "" }, /^warning: .*Set RETINUE_MODEL to .*\(scripted\)/],
    [
      "no provider",
      PING,
      { OPENAI_BASE_URL: "", OPENAI_API_KEY: "" },
      /^warning: The instance has no default/,
    ],
    ["words for a call", { text: "Pong" }, {}, /^failed: .*did not call the tool.*that can call tools/],
    ["refused tools", refusal(400, "does not support tools"), {}, /^failed: .*cannot call tools/],
    ["a rate limit", refusal(429, `Slow down, ${KEY}`), {}, /^warning: .* \| Slow down, \[key\] \|/],
  ])("%s is told apart", async (_, reply, env, expected) => {
    const { settings } = instanceWith({ ...(await modelAt(() => reply)), ...env });
    expect(await linesOf(checkModel(settings, fixture.pool, never))).toMatch(expected);
  });
});

test("with everything broken, each check still gives its own cause and mend", async () => {
  const dataDir = join(fixture.config.dataDir, "broken");
  await mkdir(dataDir);
  for (const name of ["blobs", "sandboxes"]) await writeFile(join(dataDir, name), "");
  const closed = `127.0.0.1:${await freePort()}`;
  const instance = instanceWith({
    RETINUE_DATA_DIR: dataDir,
    DATABASE_URL: `postgresql://user:hunter22@${closed}/db`,
    REDIS_URL: `redis://:hunter22@${closed}`,
    OPENAI_BASE_URL: `http://${closed}/v1?key=hunter22`,
    RETINUE_MODEL: "scripted",
  });

  const checks = await examine(instance, { limit: () => never, stop: never });

  expect(checks.map(({ name, outcome, findings }) => `${name} ${outcome}: ${findings[0]?.mend}`)).toEqual([
    expect.stringMatching(/^database failed: Start .*DATABASE_URL/),
    expect.stringMatching(/^queue failed: Start .*REDIS_URL/),
    expect.stringMatching(/^sandbox failed: Make .*sandboxes/),
    expect.stringMatching(/^storage failed: Make .*blobs/),
    expect.stringMatching(/^model failed: Start .*OPENAI_BASE_URL/),
  ]);
  expect(JSON.stringify(checks)).not.toContain("hunter22");
});

test("a password that a server repeats is hidden, in either spelling", () => {
  const { settings } = instanceWith({ REDIS_URL: "redis://:p%40ss-word@127.0.0.1?name=AUTH" });
  expect(withoutSecrets("AUTH p@ss-word\np%40ss-word", settings)).toBe("AUTH [hidden] [hidden]");
});

test("a check that hangs is given up, and a folder with no data is left as it is", async () => {
  const timeUp = new AbortController();
  const model = await modelAt(async () => {
    timeUp.abort();
    await gate();
    return PING;
  });
  const dataDir = join(fixture.config.dataDir, "absent");
  const instance = {
    ...instanceWith({ ...model, RETINUE_DATA_DIR: dataDir, DATABASE_URL: "" }),
    hasData: false,
  };

  const checks = await examine(instance, {
    limit: (name) => (name === "model" ? timeUp.signal : never),
    stop: never,
  });

  expect(checks.map(({ findings }) => findings[0]?.text)).toEqual([
    expect.stringContaining("There is no database in"),
    expect.stringContaining("kept in the database"),
    expect.stringContaining("A command ran in"),
    expect.stringContaining("There is no file storage in"),
    "The check did not finish in time.",
  ]);
  expect(existsSync(dataDir)).toBe(false);
});

test("the command prints one line of JSON with no secret, and exits with 1 on a failure", async () => {
  const env = { ...fixture.env, ...(await modelAt(() => ({ text: "Pong" }))) };
  const { exitCode, stdout, stderr } = await runRetinue(["doctor", "--json"], env).ended;

  expect(exitCode, stderr).toBe(1);
  const Report = z.object({ checks: z.array(z.object({ name: z.string(), outcome: z.string() })) });
  const { checks } = Report.parse(JSON.parse(stdout));
  expect(checks.map(({ name }) => name)).toEqual([
    "instance",
    "database",
    "queue",
    "sandbox",
    "storage",
    "model",
  ]);
  expect(checks.filter(({ outcome }) => outcome === "failed")).toEqual([
    { name: "model", outcome: "failed" },
  ]);
  const { secrets, databaseUrl } = fixture.config;
  for (const secret of [KEY, new URL(databaseUrl).password, ...Object.values(secrets)])
    expect(stdout + stderr).not.toContain(secret);
});
