import { cp, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { changedAtMs, currentBundle } from "./manifest.js";

const entries = { "main.ts": "main.mjs" };

async function bundled() {
  const folder = await mkdtemp(join(tmpdir(), "retinue-bundle-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  const [source, manifest] = [join(folder, "main.ts"), join(folder, "manifest.json")];
  await writeFile(source, "1");
  const sources = { [source]: changedAtMs(source) };
  await writeFile(manifest, JSON.stringify({ madeFor: manifest, sources, entries }));
  expect(currentBundle(manifest)).toEqual(entries);
  return { source, manifest };
}

test("a bundle is not used once one of its sources is edited", async () => {
  const { source, manifest } = await bundled();
  // The file system's clock may not have moved on yet.
  await expect.poll(() => writeFile(source, "2").then(() => currentBundle(manifest))).toBeNull();
});

test("a bundle is not used once one of its sources is deleted", async () => {
  const { source, manifest } = await bundled();
  await rm(source);
  expect(currentBundle(manifest)).toBeNull();
});

test("a copy of a checkout does not use the original's bundle", async () => {
  const { manifest } = await bundled();
  await cp(manifest, `${manifest}.copy`);
  expect(currentBundle(`${manifest}.copy`)).toBeNull();
});
