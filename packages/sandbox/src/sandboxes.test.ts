import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { SandboxKind } from "@retinue/contracts";
import { createTestEnvironment, type TestEnvironment } from "@retinue/testing";
import { afterEach, beforeEach, expect, test } from "vitest";
import { processesWith } from "./testing/bench.ts";

const WORKER = ["--import", "tsx", join(import.meta.dirname, "testing/worker.ts")];

let environment: TestEnvironment;
beforeEach(async () => {
  environment = await createTestEnvironment();
});
afterEach(() => environment.dispose());

const variables = (extra: Record<string, string>) => ({ ...process.env, ...environment.env, ...extra });
const folders = (recursive = false) => readdir(join(environment.config.dataDir, "sandboxes"), { recursive });

async function runWorker(env: Record<string, string>, ...commands: string[]): Promise<unknown> {
  const { stdout } = await promisify(execFile)(process.execPath, [...WORKER, ...commands], {
    env: variables(env),
  });
  return JSON.parse(stdout);
}

async function descendantsOf(pid: number | string | undefined): Promise<string[]> {
  const listed = await readFile(`/proc/${pid}/task/${pid}/children`, "utf8").catch(() => "");
  const children = listed.split(" ").filter(Boolean);
  return [...children, ...(await Promise.all(children.map(descendantsOf))).flat()];
}

test("a worker that is not root runs bubblewrap, and keeps and clears files that a command locked", async () => {
  const lock = "mkdir -p d/e; echo kept >d/e/f; chmod 000 d/e/f d/e d .";
  expect(await runWorker({ WITHOUT_ROOT: "1" }, lock, "ls -A", lock)).toMatchObject({
    kind: "bubblewrap",
    steps: [
      { exitCode: 0, changes: [{ path: "d/e/f", content: { size: 5 } }], problems: [] },
      { exitCode: 0, stdout: "" },
      { exitCode: 0 },
    ],
  });
  expect(await folders()).toEqual([]);
});

test("where bubblewrap cannot run, just-bash does, unless the operator insists", async () => {
  const bin = join(environment.config.dataDir, "bin");
  await mkdir(bin);
  await writeFile(join(bin, "nice"), "#!/bin/sh\necho no namespaces here >&2; exit 1", { mode: 0o755 });
  const PATH = `${bin}:${process.env.PATH}`;
  expect(await runWorker({ PATH }, "echo hi")).toMatchObject({
    kind: "just-bash",
    steps: [{ stdout: "hi\n" }],
  });
  await expect(runWorker({ PATH, RETINUE_SANDBOX: "bubblewrap" })).rejects.toThrow(
    /cannot run here.*no namespaces here/,
  );
});

test.each(SandboxKind.options)(
  "kill -9 of a worker ends its %s command, and the next clears its folders",
  async (kind) => {
    const env = { RETINUE_SANDBOX: kind };
    const command = "touch ready; while :; do :; done | sleep 1000";
    const worker = spawn(process.execPath, [...WORKER, command], {
      env: variables(env),
      stdio: "ignore",
    });
    await expect.poll(async () => (await folders(true)).some((path) => path.endsWith("/ready"))).toBe(true);
    const processes = await descendantsOf(worker.pid);
    expect(processes).not.toEqual([]);
    worker.kill("SIGKILL");
    await once(worker, "exit");
    const commandLines = () =>
      Promise.all(processes.map((pid) => readFile(`/proc/${pid}/cmdline`, "utf8").catch(() => "")));
    await expect.poll(async () => (await commandLines()).filter(Boolean)).toEqual([]);
    await runWorker(env);
    expect(await folders()).toEqual([]);
  },
);

test("kill -9 of a worker whose commands are just starting strands no process", async () => {
  const env = variables({ DIES_WHILE_STARTING: "1" });
  await once(spawn(process.execPath, [...WORKER, "sleep 1000"], { env, stdio: "ignore" }), "exit");
  // The name of each sandbox folder is among bubblewrap's arguments.
  const names = (await folders(true))
    .map((path) => path.split("/"))
    .flatMap((parts) => (parts.length === 2 ? parts.slice(1) : []));
  expect(names).toHaveLength(2);
  await expect.poll(async () => (await Promise.all(names.map(processesWith))).flat()).toEqual([]);
});
