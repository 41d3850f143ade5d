import { readdir, utimes } from "node:fs/promises";
import { join } from "node:path";
import { newId } from "@retinue/infra";
import { expect, test, vi } from "vitest";
import { type Actor, cleanUp, deleteWorkspace, draftAgent, type Services, storeUpload } from "../index.ts";
import { newAgent, newOwner, testServices } from "../test-services.ts";

const LONG_AGO = new Date("2020-01-01");

const folderOf = ({ services, workspaceId }: Actor) => join(services.config.dataDir, "blobs", workspaceId);

async function ageBlobs(actor: Actor): Promise<void> {
  for (const hash of await readdir(folderOf(actor)))
    await utimes(join(folderOf(actor), hash), LONG_AGO, LONG_AGO);
}

/** Two workers at once, when all that is booked has come due. */
async function cleanUpLater(services: Services): Promise<void> {
  await services.db.prisma.$executeRaw`UPDATE "Cleanup" SET "dueAt" = "dueAt" - interval '4 days'`;
  await Promise.all([cleanUp(services), cleanUp(services)]);
}

test("bytes that nothing names go after the grace, by one worker, although nothing was deleted", async () => {
  const services = await testServices();
  const [owner, tidy] = [await newOwner(services), await newOwner(services)];
  const put = async (text: string) => (await services.blobs.put(owner.workspaceId, Buffer.from(text))).hash;
  await storeUpload(tidy, "a.txt", Buffer.from("named"));
  await storeUpload(owner, "a.txt", Buffer.from("named"));
  const named = await put("named");
  await put("its worker died");
  await ageBlobs(owner);
  const recent = await put("its checkpoint is to come");
  const prune = vi.spyOn(services.blobs, "prune");

  await cleanUp(services);
  await cleanUpLater(services);
  expect((await readdir(folderOf(owner))).sort()).toEqual([named, recent].sort());
  expect(prune.mock.calls.map(([workspaceId]) => workspaceId)).toEqual([owner.workspaceId]);
});

test("an upload that was never sent goes after a month, though a visit fails on the way", async () => {
  const services = await testServices();
  const owner = await newOwner(services);
  const { file } = services.db.prisma;
  const where = { workspaceId: owner.workspaceId };
  await storeUpload(owner, "forgotten.txt", Buffer.from("forgotten"));
  await file.updateMany({ where, data: { createdAt: LONG_AGO } });
  await storeUpload(owner, "new.txt", Buffer.from("new"));
  await ageBlobs(owner);

  await cleanUp(services);
  await cleanUpLater(services);
  await file.updateMany({ where: { ...where, releasedAt: { not: null } }, data: { releasedAt: LONG_AGO } });
  vi.spyOn(services.blobs, "prune").mockRejectedValueOnce(new Error("The store is away."));
  await cleanUpLater(services);
  expect(await readdir(folderOf(owner))).toHaveLength(2);
  await cleanUpLater(services);
  expect(await file.findMany({ where })).toMatchObject([{ name: "new.txt" }]);
  expect(await readdir(folderOf(owner))).toHaveLength(1);
});

test("a deleted workspace's bytes go although the store was away, and an unknown workspace's stay", async () => {
  const services = await testServices();
  const owner = await newOwner(services);
  await storeUpload(owner, "a.txt", Buffer.from("deleted"));
  await services.blobs.put("unknown", Buffer.from("of another database"));
  vi.spyOn(services.blobs, "removeAll").mockRejectedValueOnce(new Error("The store is away."));
  await deleteWorkspace(owner);

  await services.db.prisma.deletedWorkspace.updateMany({ data: { dueAt: LONG_AGO } });
  await cleanUp(services);
  expect(await services.blobs.storedBytes(owner.workspaceId)).toBe(0);
  expect(await services.blobs.storedBytes("unknown")).toBeGreaterThan(0);
  expect(await services.db.prisma.deletedWorkspace.count()).toBe(0);
});

test("rows that have run out go, and those that something leads to stay", async () => {
  const services = await testServices();
  const owner = await newOwner(services);
  const { workspaceId, userId } = owner;
  const { prisma } = services.db;
  const where = { workspaceId };
  const { id: agentId } = await newAgent(owner, { name: "Drafted" });
  for (const revision of [1, 2, 3, 4, 5]) {
    await prisma.agent.updateMany({ where, data: { revision, updatedAt: LONG_AGO } });
    await draftAgent(owner, agentId);
  }
  const owned = { workspaceId, userId, agentId };
  await prisma.conversation.create({ data: { id: "chat", ...owned, draftVersion: -2 } });
  await prisma.routingCheck.create({ data: { id: newId(), ...owned, draftVersion: -3, cases: [] } });
  await prisma.$executeRaw`
    INSERT INTO "Run" (id, "workspaceId", "conversationId", number, "messageId", "threadId", kind, "agentId",
      "agentVersion", name, task, setup, status, files, epoch, state, "createdAt")
    VALUES ('run', ${workspaceId}, 'chat', 1, '', '', 'root', ${agentId}, -4, '', '', '{}', 'completed', '[]', 0, '{}', now())`;
  await prisma.trigger.create({
    data: { id: "hook", ...owned, name: "", message: "", files: [], budget: {} },
  });
  await prisma.$executeRaw`
    INSERT INTO "Firing" (id, "workspaceId", "triggerId", source, key, status, "conversationId", "createdAt", "endedAt")
    SELECT n, ${workspaceId}, 'hook', 'manual', n, 'completed', CASE n WHEN 1003 THEN 'chat' END, at,
      CASE n WHEN 1002 THEN now() ELSE at END
    FROM generate_series(1, 1004) n, LATERAL (SELECT now() - (60 + n) * interval '1 day' AS at) moment`;
  const soon = new Date(Date.now() + 600_000);
  for (const [id, at] of Object.entries({ old: LONG_AGO, current: soon })) {
    await prisma.worker.create({ data: { id, sandbox: "bubblewrap", seenAt: at } });
    await prisma.rateLimit.create({ data: { key: id, expire: at.getTime() } });
    await prisma.invitation.create({
      data: { id, workspaceId, role: "member", tokenHash: id, invitedById: userId, expiresAt: at },
    });
  }

  await cleanUp(services);
  await cleanUpLater(services);
  const versions = await prisma.agentVersion.findMany({ where, orderBy: { version: "desc" } });
  expect(versions.map(({ version }) => version)).toEqual([-2, -3, -4, -5]);
  const firings = await prisma.firing.findMany({ where, orderBy: { createdAt: "desc" }, skip: 999 });
  expect(firings.map(({ id }) => id)).toEqual(["1000", "1002", "1003"]);
  expect(await prisma.worker.findMany()).toMatchObject([{ id: "current" }]);
  expect(await prisma.invitation.findMany({ where })).toMatchObject([{ id: "current" }]);
  expect(await prisma.rateLimit.findMany({ where: { key: { in: ["old", "current"] } } })).toMatchObject([
    { key: "current" },
  ]);
});
