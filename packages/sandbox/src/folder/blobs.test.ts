import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { Readable } from "node:stream";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { type Bench, openBench, signal, WORKSPACE } from "../testing/bench.ts";

let bench: Bench;
beforeAll(async () => {
  bench = await openBench("bubblewrap");
});
afterAll(() => bench.close());

const failure = (code: string) => Object.assign(new Error(code), { code });

test("a finished step's files wait for a blob store that is away", async () => {
  vi.spyOn(bench.blobs, "put")
    .mockRejectedValueOnce(failure("ENOENT"))
    .mockImplementationOnce(async (_, source) => {
      await Readable.from(source).toArray();
      throw failure("ECONNRESET");
    });
  const thread = bench.thread();
  await thread.step("printf whole > made.txt");
  expect((await thread.onAnotherWorker().step("cat made.txt")).stdout).toBe("whole");
});

test("a download that is cut is made again", async () => {
  async function* cut() {
    yield Buffer.from("wh");
    throw failure("ECONNRESET");
  }
  vi.spyOn(bench.blobs, "open")
    .mockRejectedValueOnce(failure("ECONNREFUSED"))
    .mockResolvedValueOnce(Readable.from(cut()));
  const { stdout, changes } = await bench.thread({ a: await bench.blob("whole") }).step("cat a");
  expect([stdout, changes]).toEqual(["whole", {}]);
});

test("wrong bytes are left out and not cached, and the file is back once the store is mended", async () => {
  const file = await bench.blob("right");
  await writeFile(join(bench.infra.config.dataDir, "blobs", WORKSPACE, file.hash), "wrong");
  const thread = bench.thread({ a: file });
  const { stdout, changes, problems } = await thread.step("ls");
  expect([stdout, changes, problems]).toEqual(["", {}, [expect.stringContaining('"a" is not in')]]);
  await bench.blob("right");
  expect((await thread.step("cat a")).stdout).toBe("right");
});

test("a stop ends the wait, with the cause", async () => {
  const stop = new AbortController();
  vi.spyOn(bench.blobs, "put").mockImplementation(() => {
    stop.abort();
    return Promise.reject(failure("ECONNREFUSED"));
  });
  const sandbox = bench.thread({}, { signal: stop.signal }).open();
  await sandbox.exec("echo text > a", { signal });
  await expect(sandbox.collect()).rejects.toThrow("file storage cannot be reached");
  await sandbox.close();
});

test("a sandbox that is not used reads no manifest, and cannot be used once closed", async () => {
  const read = vi.fn(() => new Map());
  const sandbox = bench.sandboxes.open({
    workspaceId: WORKSPACE,
    threadId: "unused",
    get manifest() {
      return read();
    },
    chatFiles: async () => [],
    readTranscript: async () => "",
  });
  expect(await sandbox.collect()).toEqual({ changes: [], problems: [] });
  await sandbox.close();
  await expect(sandbox.readFile("a")).rejects.toThrow("closed");
  expect(read).not.toHaveBeenCalled();
});
