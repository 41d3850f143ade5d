import { randomBytes } from "node:crypto";
import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { withSession } from "@retinue/db/backup";
import { applyPending } from "@retinue/db/migrate";
import { type BlobStore, createCipher, openBlobs } from "@retinue/infra";
import { createTestEnvironment } from "@retinue/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { tryFileLock } from "../locks/file-lock.ts";
import { type BackupOptions, backup, fillArchive } from "./backup.ts";
import { ENTRY } from "./format.ts";
import { readArchive, unzipped } from "./read-archive.ts";
import { type RestoreOptions, restore } from "./restore.ts";
import { databaseOf, filesIn, scratchFolder, sql } from "./test-instance.ts";
import { type ArchiveWriter, writeArchive } from "./write-archive.ts";

const stop = new AbortController().signal;
const keys = { RETINUE_ENCRYPTION_KEY: "k".repeat(32) };

/** An instance with one account, one workspace and one blob, on which commands run in this process. */
async function instance(name: string) {
  const { config, env, dispose } = await createTestEnvironment();
  onTestFinished(dispose);
  const { databaseUrl: url, dataDir } = config;
  const blobs = await openBlobs(config);
  await blobs.put(name, Buffer.from(name));
  function enter() {
    for (const [variable, value] of Object.entries(env)) vi.stubEnv(variable, value);
    for (const output of [process.stdout, process.stderr]) vi.spyOn(output, "write").mockReturnValue(true);
  }
  return {
    url,
    dataDir,
    blobs,
    signUp: () =>
      sql(
        url,
        `INSERT INTO "User" (id, name) VALUES ('${name}', 'Test Owner');
         INSERT INTO "Workspace" (id, name, "tierId") VALUES ('${name}', 'Test', 'free')`,
      ),
    state: async () => ({
      database: await databaseOf(url),
      blobs: await filesIn(dataDir, "blobs"),
      secrets: await filesIn(dataDir, "secrets"),
    }),
    backup(file: string, options: BackupOptions = {}) {
      enter();
      return backup(file, options, stop);
    },
    restore(file: string, options: RestoreOptions = {}) {
      enter();
      return restore(file, options, stop);
    },
  };
}

async function crafted(fill: (archive: ArchiveWriter) => Promise<unknown>): Promise<string> {
  const file = join(await scratchFolder(), "crafted.tar");
  await writeArchive(file, { stop }, async (archive) => {
    await archive.addJson(ENTRY.keys, keys);
    await fill(archive);
  });
  return file;
}

test("an older release's backup is migrated, and replaces an instance only when told to and only whole", async () => {
  const [old, target] = await Promise.all([instance("old"), instance("target")]);
  await sql(old.url, "DROP SCHEMA public CASCADE; CREATE SCHEMA public");
  await withSession(old.url, ({ client }) => applyPending(client, ["0001_tables", "0002_tiers"]));
  await Promise.all([old.signUp(), target.signUp()]);
  const file = join(await scratchFolder(), "old.tar");
  await old.backup(file);
  await expect(old.backup(file)).rejects.toThrow("add --overwrite");
  const [source, before] = await Promise.all([old.state(), target.state()]);
  expect(source.database._prisma_migrations).toHaveLength(2);

  await expect(target.restore(file)).rejects.toThrow("already has 1 account and 1 workspace");
  const running = tryFileLock(join(target.dataDir, "locks/start.lock"), "exclusive");
  await expect(target.restore(file, { replace: true })).rejects.toThrow("Retinue is running");
  running?.release();
  const { migrations } = await readArchive(file, stop);
  const unloadable = await crafted(async (archive) => {
    for (const id of ["target", "other"])
      await archive.add(ENTRY.blob(id, "0".repeat(64)), 1, [Buffer.from("x")]);
    await archive.addJson(ENTRY.migrations, migrations);
    const dump = gzipSync('COPY public."User" (id, operator) FROM stdin;\na\tperhaps\n\\.\n');
    await archive.add(ENTRY.databasePart(1), dump.length, [dump]);
  });
  await expect(target.restore(unloadable, { replace: true })).rejects.toThrow(/perhaps.*Nothing was changed/);
  expect(await target.state()).toEqual(before);

  await target.restore(file, { replace: true });
  const after = await target.state();
  expect(after.database.User).toEqual([expect.stringMatching(/^\(old,/)]);
  expect(after.database.indexes).toEqual(before.database.indexes);
  expect(after.blobs).toEqual(source.blobs);
  expect(after.secrets).toMatchObject(source.secrets);
  expect(Object.values(after.secrets)).toContain(before.secrets.encryption);

  await sql(old.url, "DROP SCHEMA public CASCADE; CREATE SCHEMA public; CREATE TABLE orders ()");
  await expect(old.restore(file, { replace: true })).rejects.toThrow("belongs to another program");
});

test("a backup has every blob that its rows can name, while others are added and pruned", async () => {
  const { url, blobs, signUp } = await instance("a");
  await blobs.put("pruned", Buffer.from("pruned"));
  const busy: BlobStore = {
    ...blobs,
    async *list() {
      for await (const blob of blobs.list()) {
        if (blob.workspaceId === "pruned") await blobs.removeAll("pruned");
        yield blob;
      }
      busy.list = blobs.list;
      await blobs.put("late", Buffer.from("late"));
      await signUp();
    },
  };
  const file = join(await scratchFolder(), "busy.tar");
  await withSession(url, (session) =>
    writeArchive(file, { stop }, (archive) => fillArchive(archive, { session, blobs: busy, keys }, stop)),
  );

  const found = { blobs: "", dump: "" };
  await readArchive(file, stop, {
    async blob(_, content) {
      for await (const chunk of content) found.blobs += `${chunk} `;
    },
    async database(_, parts) {
      for await (const chunk of unzipped(parts)) found.dump += chunk;
    },
  });
  expect(found.blobs).toBe("a late ");
  expect(found.dump).toContain("Test Owner");
  expect(found.dump).not.toMatch(/OWNER TO|bullmq/);
});

test("a backup says so when its key does not open the stored secrets", async () => {
  const { url, signUp, backup } = await instance("a");
  await signUp();
  const secret = createCipher("another key").encrypt("secret");
  await sql(
    url,
    `INSERT INTO "Provider" (id, "workspaceId", kind, name, "baseUrl", models, "encryptedKey")
     VALUES ('p', 'a', 'custom', 'Test', 'https://models.example.com', '[]', '${secret}')`,
  );
  await expect(backup(join(await scratchFolder(), "a.tar"))).rejects.toThrow(
    "does not open the stored secrets",
  );
});

test("a backup that lacks a file which the database names says so, and replaces no other", async () => {
  const { url, blobs, signUp, backup } = await instance("a");
  await signUp();
  const { hash } = await blobs.put("a", Buffer.from("report"));
  await sql(
    url,
    `INSERT INTO "File" (id, "workspaceId", "userId", name, size, hash, "releasedAt")
     VALUES ('kept', 'a', 'a', 'report.txt', 6, '${hash}', NULL), ('expired', 'a', 'a', 'old.txt', 1, 'gone', now())`,
  );
  const folder = await scratchFolder();
  await backup(join(folder, "whole.tar"));
  const before = await filesIn(folder);

  await blobs.removeAll("a");
  const lack = `lacks 1 file that the database names, such as blobs/a/${hash}`;
  await expect(backup(join(folder, "whole.tar"), { overwrite: true })).rejects.toThrow(lack);
  expect(await filesIn(folder)).toEqual(before);
  await expect(backup(join(folder, "rest.tar"))).rejects.toThrow(lack);
  expect((await readdir(folder)).sort()).toEqual(["rest.tar", "whole.tar"]);
});

test("a cut, altered, foreign or newer file is refused by its cause", async () => {
  const content = randomBytes(200_000);
  const withBlob = (name: string) =>
    crafted(async (archive) => {
      await archive.add(name, content.length, [content]);
      await archive.addJson(ENTRY.migrations, [{ name: "9999_later", checksum: "0" }]);
    });
  const file = await withBlob(ENTRY.blob("a", "0".repeat(64)));
  const whole = await readFile(file);
  const edited = (from: string, to: string) =>
    Buffer.from(whole.toString("latin1").replace(from, to), "latin1");
  const cases: [Buffer, string][] = [
    [whole, "newer or different release of Retinue (it has the migration 9999_later)"],
    [edited('"version": 1', '"version": 2'), "newer release of Retinue (format 2"],
    [edited("kkkk", "kkkK"), "the checksum of keys.json is wrong"],
    [Buffer.from(whole).fill(0, 50_000, 50_100), "the checksum of blobs is wrong"],
    [whole.subarray(0, 100_000), "cut short or damaged"],
    [whole.subarray(0, whole.indexOf(ENTRY.manifest)), "it ends before its manifest"],
    [await readFile(await withBlob("blobs/../../secrets/auth")), "does not belong in it"],
    [gzipSync(whole), "If it was compressed or encrypted since, undo that first"],
    [Buffer.from("Notes"), "is not a backup"],
    [Buffer.alloc(0), "is not a backup"],
  ];
  vi.spyOn(process.stderr, "write").mockReturnValue(true);
  for (const [bytes, cause] of cases) {
    await writeFile(file, bytes);
    await expect(restore(file, { check: true }, stop)).rejects.toThrow(cause);
  }
});

test("a backup that is stopped leaves the earlier file, and nothing else", async () => {
  const folder = await scratchFolder();
  await writeFile(join(folder, "nightly.tar"), "earlier");
  const stopping = new AbortController();
  async function* dump() {
    yield Buffer.alloc(9_000_000);
    stopping.abort();
    yield Buffer.alloc(1);
  }
  const options = { overwrite: true, stop: stopping.signal };
  await expect(
    writeArchive(join(folder, "nightly.tar"), options, (archive) => archive.addDatabase(dump())),
  ).rejects.toThrow("aborted");
  expect(await readdir(folder)).toEqual(["nightly.tar"]);
  expect(await readFile(join(folder, "nightly.tar"), "utf8")).toBe("earlier");
});
