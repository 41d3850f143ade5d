import { mkdtemp, readdir, rename, rm, utimes, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { expect, onTestFinished, test, vi } from "vitest";
import { openFolderBlobs } from "./folder.ts";

vi.mock("node:fs/promises", { spy: true });

async function newStore() {
  const root = await mkdtemp(join(tmpdir(), "retinue-blobs-"));
  onTestFinished(() => rm(root, { recursive: true }));
  async function files(): Promise<string[]> {
    const entries = await readdir(root, { recursive: true, withFileTypes: true });
    return entries.filter((entry) => entry.isFile()).map((entry) => entry.name);
  }
  return { root, files, blobs: await openFolderBlobs(root) };
}

test("drafts that a killed process left are removed, and another's in hand is not", async () => {
  const { root, files } = await newStore();
  await writeFile(join(root, ".drafts", "old"), "");
  await utimes(join(root, ".drafts", "old"), 0, 0);
  await writeFile(join(root, ".drafts", "recent"), "");
  await openFolderBlobs(root);
  expect(await files()).toEqual(["recent"]);
});

test("a remembered sum of stored bytes follows additions and removals", async () => {
  const { root, blobs } = await newStore();
  expect(await blobs.storedBytes("a")).toBe(0);
  for (const text of ["12345", "12345", "123"]) await blobs.put("a", Buffer.from(text));
  await blobs.put("b", Buffer.from("1"));
  // Only the sum of a folder that has been quiet is remembered.
  await utimes(join(root, "a"), 0, 0);
  expect(await blobs.storedBytes("a")).toBe(8);
  await blobs.put("a", Buffer.from("12"));
  expect(await blobs.storedBytes("a")).toBe(10);
  await blobs.removeAll("a");
  expect(await blobs.storedBytes("a")).toBe(0);
});

test("bytes that are stored again just as they are pruned stay, and can be read throughout", async () => {
  const { root, blobs, files } = await newStore();
  const { hash } = await blobs.put("a", Buffer.from("again"));
  await utimes(join(root, "a", hash), 0, 0);
  vi.mocked(rename).mockImplementationOnce(async (from, to) => {
    await blobs.put("a", Buffer.from("again"));
    await rename(from, to);
    expect(String(await buffer(await blobs.open("a", hash)))).toBe("again");
  });
  await blobs.prune("a", new Set(), new Date(1000));
  expect(await files()).toEqual([hash]);
  expect.assertions(2);
});

test("a prune finishes what a killed one left aside", async () => {
  const { root, blobs, files } = await newStore();
  const [kept, unused] = [await blobs.put("a", Buffer.from("1")), await blobs.put("a", Buffer.from("2"))];
  for (const { hash } of [kept, unused]) {
    await utimes(join(root, "a", hash), 0, 0);
    await rename(join(root, "a", hash), join(root, "a", `${hash}.killed`));
  }
  await blobs.prune("a", new Set([kept.hash]), new Date(1000));
  expect(await files()).toEqual([kept.hash]);
});
