import { createTestEnvironment, QUEUE_BACKENDS, type TestEnvironment } from "@retinue/testing";
import {
  ClaimLost,
  claimDocument,
  deleteCollection,
  deleteDocument,
  getCollection,
  getDocument,
  openDocument,
  openServices,
  replaceDocument,
  retryDocument,
  type Services,
  storePassages,
  updateCollection,
} from "@retinue/workspace";
import { createTestMember } from "@retinue/workspace/testing";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { startIngestion } from "./ingestion.ts";
import { newCollection, newOwner } from "./rig.ts";

describe.each(QUEUE_BACKENDS)("ingestion, on the %s queue", (backend) => {
  let environment: TestEnvironment;
  let services: Services;
  beforeAll(async () => {
    environment = await createTestEnvironment({ backend });
    services = await openServices(environment.config, "test");
  });
  afterAll(() => services.close().then(environment.dispose));

  async function setUp(through = services) {
    const actor = await newOwner(through);
    const collection = await newCollection(actor);
    return {
      actor,
      ...collection,
      async work(sweepEveryMs = 20) {
        const ingestion = await startIngestion(services, { sweepEveryMs });
        onTestFinished(() => ingestion.stop());
      },
      reaches: (id: string, status: string) =>
        expect.poll(() => getDocument(actor, id)).toMatchObject({ status }),
      found: async (query: string) => (await collection.search(query)).passages.map(({ text }) => text),
      /** As a worker that dies after storing a part. */
      async dieOn(id: string) {
        const claim = await claimDocument(services, id);
        if (!claim) throw new Error("It could not be claimed.");
        await storePassages(claim, [{ location: null, text: "a leftover" }], 50);
        await services.db.prisma.document.updateMany({
          where: { workspaceId: actor.workspaceId, id },
          data: { leaseUntil: new Date(0) },
        });
        return claim;
      },
    };
  }

  it("finishes a document whose job was lost and whose worker died, and fences that worker out", async () => {
    const rig = await setUp({
      ...services,
      documentQueue: { ...services.documentQueue, add: async () => {} },
    });
    const id = await rig.add("a.txt", "Hotels cost 160 euros.");
    const dead = await rig.dieOn(id);
    expect(await rig.found("leftover")).toEqual([]);
    await rig.work();
    await rig.reaches(id, "ready");
    await expect(storePassages(dead, [{ location: null, text: "late" }], 60)).rejects.toThrow(ClaimLost);
    expect(await rig.found("hotel leftover")).toEqual(["Hotels cost 160 euros."]);
  });

  it("fails a document that keeps killing workers, until it is retried", async () => {
    const rig = await setUp();
    const id = await rig.add("a.txt", "text");
    for (let death = 0; death < 3; death++) await rig.dieOn(id);
    await rig.work(600_000);
    await rig.reaches(id, "failed");
    expect((await getDocument(rig.actor, id)).reason).toContain(
      "A worker stopped while reading this file, 3 times",
    );
    await retryDocument(rig.actor, id);
    await rig.reaches(id, "ready");
  });

  if (backend === "redis") return;

  it("searches the earlier file until a replacement is read, and keeps nothing of a deleted one", async () => {
    const rig = await setUp();
    await rig.work();
    const id = await rig.add("a.txt", "old price");
    expect(await rig.add("a.txt", "old price")).toBe(id);
    await rig.reaches(id, "ready");
    await replaceDocument(rig.actor, id, await rig.upload("b.txt", " \n"));
    await rig.reaches(id, "failed");
    expect(await rig.found("price")).toEqual(["old price"]);
    await replaceDocument(rig.actor, id, await rig.upload("c.txt", "new price"));
    await rig.reaches(id, "ready");
    expect(await rig.found("old price")).toEqual(["new price"]);

    await deleteDocument(rig.actor, id);
    expect(await rig.found("price")).toEqual([]);
    const { prisma } = services.db;
    const where = { workspaceId: rig.actor.workspaceId };
    await expect.poll(() => prisma.document.count({ where })).toBe(0);
    expect(await prisma.term.count({ where })).toBe(0);
    expect(await prisma.collection.findFirst({ where })).toMatchObject({ storedPassages: 0 });
  });

  it("finds words in any script, form and width, rare ones first, and only for the audience", async () => {
    const rig = await setUp();
    await rig.work();
    const answers = {
      売上: "今月の売上は好調です。",
      猫: "我家有一只猫。",
      ｶﾞｲﾄﾞ: "利用ガイドを読む",
      สงกรานต์: "ปิดทำการในช่วงสงกรานต์",
      "택시비가 나오나요": "택시비를 지원합니다",
      "ZURICH strasse": "Die Straße in Zürich",
      командировки: "Отчёт о командировке",
      "what is the fee for the parking?": "Parking fees: 5 euros",
      "o'brien & (x | !y) \\ :*": "Ask O'Brien",
    };
    const common = Array.from({ length: 6 }, (_, index) => `What is the rule for the team ${index}?`);
    const id = await rig.add(
      "a.md",
      [...Object.values(answers), ...common].map((text, index) => `# ${index}\n\n${text}`).join("\n\n"),
    );
    await rig.reaches(id, "ready");
    for (const [query, answer] of Object.entries(answers))
      expect.soft((await rig.found(query))[0], query).toContain(answer);
    expect(await rig.found("?!")).toEqual([]);

    const other = await newOwner(services);
    await expect(getDocument(other, id)).rejects.toMatchObject({ code: "not_found" });
    const { actor: member } = await createTestMember(services, rig.actor.workspaceId, { role: "member" });
    await updateCollection(rig.actor, rig.id, { audience: { restricted: true, allowedIds: [] } });
    await expect(openDocument(member, id)).rejects.toMatchObject({ code: "not_found" });
    await deleteCollection(rig.actor, rig.id);
    await expect(getCollection(rig.actor, rig.id)).rejects.toMatchObject({ code: "not_found" });
  });
});
