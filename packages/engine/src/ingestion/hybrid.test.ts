import { embed } from "@retinue/models";
import { findPgvector, startEmbeddingServer, startOwnPostgres } from "@retinue/testing/embeddings";
import {
  chooseEmbeddingModel,
  createProvider,
  getCollection,
  openServices,
  searchSetup,
} from "@retinue/workspace";
import { expect, onTestFinished, test } from "vitest";
import { startIngestion } from "./ingestion.ts";
import { newCollection, newOwner } from "./rig.ts";

const binDir = findPgvector();
const TOPICS = [/leave|vacation/, /hotel|lodging/];

test.skipIf(!binDir)(
  "with pgvector, search goes by meaning, and by words through an outage and a change of model",
  async () => {
    let down = false;
    const server = await startEmbeddingServer(({ model, input }) => {
      if (model === "missing") return 404;
      if (down && input[0] !== "A trial") return 503;
      return input.map((text) => [
        ...TOPICS.map((topic) => (topic.test(text) ? 1 : -1)),
        ...(model === "large" ? [1e-60] : []),
      ]);
    });
    const postgres = await startOwnPostgres(binDir);
    const services = await openServices(postgres.config, "test");
    const ingestion = await startIngestion(services, { sweepEveryMs: 20 });
    onTestFinished(async () => {
      await ingestion.stop();
      await Promise.all([services.close(), server.close()]);
      await postgres.dispose();
    });
    const actor = await newOwner(services);
    const collection = await newCollection(actor);
    const provider = await createProvider(actor, {
      kind: "custom",
      name: "Scripted",
      baseUrl: server.baseUrl,
      models: [],
    });
    const choose = (name: string, who = actor) =>
      chooseEmbeddingModel(who, { providerId: provider.id, name }, embed);
    const documents = async () => (await getCollection(actor, collection.id)).documents;
    const best = async (query: string) => (await collection.search(query)).passages[0]?.location;

    await collection.add("a.md", "# Nights\n\nA hotel may cost 160.\n\n# Days\n\nAnnual leave is 28.");
    await expect.poll(documents).toMatchObject({ pending: 0, failed: 0 });
    expect(await searchSetup(actor)).toMatchObject({ mode: "full_text", hasPgvector: true });
    expect(await best("vacation")).toBeUndefined();

    await expect(choose("missing")).rejects.toMatchObject({ code: "invalid_input" });
    await expect(choose("small", await newOwner(services))).rejects.toThrow("has no provider");
    expect(await choose("small")).toMatchObject({ mode: "hybrid" });
    await expect.poll(documents).toMatchObject({ awaitingEmbeddings: 0 });
    expect([await best("vacation"), await best("lodging")]).toEqual(["section Days", "section Nights"]);

    down = true;
    await choose("large");
    await expect
      .poll(() => searchSetup(actor))
      .toMatchObject({ problem: expect.stringContaining("Scripted") });
    expect(await documents()).toMatchObject({ awaitingEmbeddings: 1, failed: 0 });
    expect(await collection.search("leave")).toMatchObject({
      mode: "full_text",
      notice: expect.stringContaining("by words alone"),
      passages: [{ location: "section Days" }],
    });

    down = false;
    expect(await collection.search("leave")).toMatchObject({
      mode: "hybrid",
      passages: [{ location: "section Days" }],
    });
    await choose("large");
    await expect.poll(documents).toMatchObject({ awaitingEmbeddings: 0 });
    expect(await best("vacation")).toBe("section Days");
  },
);
