import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { SandboxKind } from "@retinue/contracts";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { SANDBOX_LIMITS } from "./limits.ts";
import { type Bench, openBench, signal, untilExists } from "./testing/bench.ts";

describe.each(SandboxKind.options)("commands in %s", (kind) => {
  let bench: Bench;
  beforeAll(async () => {
    bench = await openBench(kind);
  });
  afterAll(() => bench.close());

  test("the exit code and both streams come back apart", async () => {
    const result = await bench.thread().step("pwd; echo 東京 >/dev/stdout; echo oops >/dev/stderr; exit 3");
    expect(result).toMatchObject({
      exitCode: 3,
      stdout: "/home/user\n東京\n",
      stderr: "oops\n",
      stopped: null,
    });
  });

  test("the usual text tools work on an upload, and count characters rather than bytes", async () => {
    const thread = bench.thread({ "a.csv": await bench.blob("item,cost\ntea,2\ncake,5\n") });
    const { stdout } = await thread.step(
      `grep -v item a.csv | sed 's/,/ /' | sort | awk '{ sum += $2 } END { print sum }'; city=東京; echo \${#city}`,
    );
    expect(stdout).toBe("7\n2\n");
  });

  test("Python runs wherever it is announced, and leaves no cache behind", async ({ skip }) => {
    if (!bench.sandboxes.programs.includes("python3")) skip();
    const thread = bench.thread({ "rates.py": await bench.blob("VAT = 20\n") });
    const load = kind === "bubblewrap" ? "from rates import VAT" : "exec(open('rates.py').read())";
    const result = await thread.step(`python3 -c "${load}; print(VAT, 'é')"`);
    expect([result.stdout, result.changes]).toEqual(["20 é\n", {}]);
  });

  test("output of nested shells and redirections goes where the script sends it", async () => {
    const thread = bench.thread();
    expect((await thread.step(`x=$(bash -c "echo a"); echo "[$x]"; echo b >f; cat f`)).stdout).toBe(
      "[a]\nb\n",
    );
    const redirected = await thread.step("exec >log; echo a");
    expect([redirected.stdout, redirected.changes]).toEqual(["", { log: await bench.blob("a\n") }]);
  });

  test("a command longer than one argument may be runs whole, and reads no input", async () => {
    const { stdout } = await bench.thread().step(`cat; wc -c <<'END'\n${"x".repeat(200_000)}\nEND`);
    expect(stdout.trim()).toBe("200001");
  });

  test("neither the worker's environment nor its files can be read", async () => {
    const secret = join(bench.infra.config.dataDir, "secret.txt");
    await writeFile(secret, "host-only");
    process.env.TEST_SECRET = "host-only";
    const result = await bench.thread().step(`env; cat ${secret} ../../../../secret.txt`);
    delete process.env.TEST_SECRET;
    expect(result.stdout).toContain("HOME=/home/user");
    expect(result.stdout).not.toContain("host-only");
    expect(result.exitCode).toBe(1);
  });

  test("the chat's uploads can be read but not changed", async () => {
    const upload = { id: "1", name: "大阪.csv", ...(await bench.blob("a,b\n")) };
    const thread = bench.thread({}, { chatFiles: async () => [upload] });
    expect((await thread.step("echo x >/mnt/chat/大阪.csv")).exitCode).not.toBe(0);
    expect((await thread.step("cat /mnt/chat/大阪.csv")).stdout).toBe("a,b\n");
    expect((await bench.thread().step("ls /mnt/chat")).stdout).toBe("");
  });

  test("a skill's script runs and can be read, but not changed", async () => {
    const path = "/mnt/skills/tax/scripts/rate.sh";
    const script = { path: "tax/scripts/rate.sh", ...(await bench.blob("#!/bin/bash\necho 20\n")) };
    const thread = bench.thread({}, { skillFiles: [script] });
    expect(await thread.step(`${path}; echo x >${path}`)).toMatchObject({
      stdout: "20\n",
      exitCode: 1,
      changes: {},
    });
    const sandbox = thread.open();
    const readOnly = { ok: false, message: expect.stringContaining("read-only") };
    expect(await sandbox.locate(path)).toMatchObject({ name: "rate.sh", hash: script.hash });
    expect(await sandbox.writeFile(path, "x")).toEqual(readOnly);
    expect(await sandbox.editFile(path, (bytes) => ({ ok: true, bytes }))).toEqual(readOnly);
    expect(await bench.thread().open().readFile(path)).toMatchObject({ ok: false });
  });

  test("an abort ends a busy command and keeps its output and files so far", async () => {
    const sandbox = bench.thread().open();
    const stop = new AbortController();
    const running = sandbox.exec("echo so far; touch ready; while :; do sleep 1000; done", {
      signal: stop.signal,
    });
    await untilExists(sandbox, "ready");
    stop.abort();
    expect(await running).toMatchObject({ exitCode: 137, stdout: "so far\n", stopped: "aborted" });
    expect((await sandbox.collect()).changes.map((change) => change.path)).toEqual(["ready"]);
  });

  test("a command that is aborted before it starts does nothing", async () => {
    const sandbox = bench.thread().open();
    expect((await sandbox.exec("touch ran", { signal: AbortSignal.abort() })).stopped).toBe("aborted");
    expect((await sandbox.collect()).changes).toEqual([]);
  });

  test.each([1, 10, 30, 500])(
    "a loop that never yields is stopped at a limit of %i ms",
    async (timeoutMs) => {
      const result = await bench.thread().open().exec("while :; do :; done", { signal, timeoutMs });
      expect(result.stopped).toBe("timeout");
    },
  );

  test("closing a sandbox stops what still runs in it", async () => {
    const sandbox = bench.thread().open();
    const running = sandbox.exec("touch ready; sleep 1000", { signal });
    await untilExists(sandbox, "ready");
    await sandbox.close();
    expect((await running).stopped).toBe("aborted");
  });

  test("a flood of output is cut and the command stopped", async () => {
    const result = await bench.thread().step("seq 1 400000; sleep 1000");
    expect([result.stopped, result.stdout.length]).toEqual(["output", SANDBOX_LIMITS.outputBytes]);
  });

  test("a written file is there for later calls, while commands run side by side", async () => {
    const sandbox = bench.thread().open();
    const [waiter, , reader] = await Promise.all([
      sandbox.exec("until [ -f done ]; do sleep 0.05; done; echo saw it", { signal }),
      sandbox.writeFile("deep/er/note.txt", "hello"),
      sandbox.exec("cat deep/er/note.txt && echo again >>deep/er/note.txt && touch deep/own done", {
        signal,
      }),
    ]);
    expect([waiter.stdout, reader.stdout, reader.exitCode]).toEqual(["saw it\n", "hello", 0]);
  });
});
