import { existsSync } from "node:fs";
import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { type FolderCache, openFolderCache } from "./cache.ts";

const MINUTE_MS = 60_000;
let dataDir: string;
let cache: FolderCache;

beforeEach(async () => {
  dataDir = await mkdtemp(join(tmpdir(), "retinue-cache-"));
  cache = await openFolderCache(dataDir);
});
afterEach(() => rm(dataDir, { recursive: true }));

test("a folder is removed once it has long been idle, and never while in use", async () => {
  const options = { shared: false, owner: null, holdsLinks: true };
  const leases = [cache.lease("idle", options), cache.lease("busy", options)];
  const present = () => leases.map(({ folder }) => existsSync(folder.base));
  for (const { folder } of leases) await mkdir(folder.root, { recursive: true });
  await leases[0]?.release();
  await cache.sweep(Date.now() + 20 * MINUTE_MS);
  expect(present()).toEqual([true, true]);
  await cache.sweep(Date.now() + 40 * MINUTE_MS);
  expect(present()).toEqual([false, true]);
});

test("a live neighbour's folders stay, and those of another machine go after an hour of silence", async () => {
  const neighbour = await openFolderCache(dataDir);
  const remote = join(dataDir, "sandboxes", "elsewhere-999999999-a");
  await mkdir(remote);
  await cache.sweep(Date.now());
  expect([existsSync(neighbour.directory), existsSync(remote)]).toEqual([true, true]);
  await cache.sweep(Date.now() + 61 * MINUTE_MS);
  expect([existsSync(cache.directory), existsSync(remote)]).toEqual([true, false]);
});

test.each([
  { folders: 5, bytes: 1000 },
  { folders: 1000, bytes: 50 },
])("past %j, the least recently used folders go without waiting for a sweep", async (limits) => {
  const small = await openFolderCache(dataDir, limits);
  const bases = new Map<string, string>();
  for (const key of "abcdeaf") {
    const { folder, release } = small.lease(key, { shared: false, owner: null, holdsLinks: true });
    await mkdir(folder.root, { recursive: true });
    folder.known.set("a", {
      content: { kind: "text", text: "" },
      bytes: { hash: "", size: 10, signature: null },
    });
    bases.set(key, folder.base);
    await release();
  }
  expect([...bases].flatMap(([key, base]) => (existsSync(base) ? key : [])).join("")).toBe("adef");
});
