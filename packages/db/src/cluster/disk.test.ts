import { mkdtemp, open, readFile, rm, stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { rotateLog } from "./disk.ts";

test("a log is set aside only once it is large, and its writer goes on in the emptied file", async () => {
  const folder = await mkdtemp(join(tmpdir(), "retinue-log-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  const path = join(folder, "postgres.log");
  const writer = await open(path, "a");
  for (const text of ["first", " ".repeat(20 * 1024 * 1024), "next"]) {
    await writer.appendFile(text);
    await rotateLog(path);
  }
  await writer.close();
  expect(await readFile(path, "utf8")).toBe("next");
  expect((await stat(`${path}.previous`)).size).toBe(20 * 1024 * 1024 + "first".length);
});
