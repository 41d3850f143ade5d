import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { MB } from "../limits.ts";
import { runScript } from "./script.ts";

async function run(source: string, background = false) {
  const folder = await mkdtemp(join(tmpdir(), "retinue-script-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  const path = join(folder, "script.cjs");
  await writeFile(path, source);
  return runScript(
    { path, input: "", memoryBytes: 128 * MB, background },
    { signals: [], timeoutMs: 20_000 },
  );
}

test("a script ends at its memory cap, even when it fills buffers and never yields", async () => {
  const result = await run(`const held = Buffer.alloc(${200 * MB}, 1); while (held.length);`);
  expect(result).toMatchObject({ stderr: "Out of memory.\n", stopped: null });
});

test("a background script has the lowest priority", async () => {
  expect((await run('console.log(require("node:os").getPriority())', true)).stdout).toBe("19\n");
});
