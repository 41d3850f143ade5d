import { embed } from "@retinue/models";
import { startEmbeddingServer } from "@retinue/testing/embeddings";
import {
  type Actor,
  chooseEmbeddingModel,
  claimDocument,
  createProvider,
  goLive,
  type Services,
  storePassages,
} from "@retinue/workspace";
import { newCollection, newOwner } from "../rig.ts";
import { passageText, QUERIES, random } from "./corpus.ts";

const PASSAGES_PER_DOCUMENT = 2000;
const DIMENSIONS = 768;
const ROUNDS = 40;

type Collection = Awaited<ReturnType<typeof newCollection>>;

const numbers = (count: number) => Array.from({ length: count }, () => random() - 0.5);

/** Through the worker's own writes, in larger batches, and with the index built once at the end. */
async function fill(services: Services, collection: Collection, passageCount: number): Promise<void> {
  const { pool } = services.db;
  await pool.query(`DROP INDEX "Passage_terms_idx"`);
  // One at a time: splitting a batch into terms can outlast another's open transaction.
  for (let left = Math.ceil(passageCount / PASSAGES_PER_DOCUMENT); left > 0; left--) {
    const claim = await claimDocument(services, await collection.add(`${left}.txt`, "text"));
    if (!claim) throw new Error("A new document could not be claimed.");
    const passages = Array.from({ length: PASSAGES_PER_DOCUMENT }, (_, index) => ({
      location: null,
      text: passageText(index),
    }));
    await storePassages(claim, passages, 99);
    await goLive(claim, passages.length, []);
  }
  await pool.query(
    `SET maintenance_work_mem = '512MB'; CREATE INDEX "Passage_terms_idx" ON "Passage" USING gin (terms)`,
  );
}

/** Each passage gets another stretch of one long list of random numbers. */
async function fillVectors({ services, workspaceId }: Actor, collectionId: string): Promise<void> {
  const source = numbers(200_000);
  await services.db.pool.query(
    `INSERT INTO "Embedding" ("passageId", "workspaceId", "collectionId", space, signs, vector)
     SELECT id, $1, $2, (SELECT space FROM "EmbeddingModel" WHERE "workspaceId" = $1),
       substring($4::varbit FROM id::int FOR ${DIMENSIONS}), ($3::real[])[id : id + ${DIMENSIONS - 1}]
     FROM "Passage" WHERE "workspaceId" = $1`,
    [workspaceId, collectionId, source, source.map((value) => Number(value > 0)).join("")],
  );
}

async function time(collection: Collection, mode: string): Promise<void> {
  const all: number[] = [];
  function report(kind: string, timesMs: number[]) {
    const sorted = timesMs.toSorted((a, b) => a - b);
    const at = (share: number) => sorted[Math.ceil(share * sorted.length) - 1]?.toFixed(0);
    console.log(`${mode}, ${kind}: median ${at(0.5)} ms, p95 ${at(0.95)} ms`);
  }
  for (const query of Object.values(QUERIES)) await collection.search(query());
  for (const [kind, query] of Object.entries(QUERIES)) {
    const timesMs: number[] = [];
    for (let round = 0; round < ROUNDS; round++) {
      const [text, startedAt] = [query(), performance.now()];
      const result = await collection.search(text);
      timesMs.push(performance.now() - startedAt);
      if (result.mode !== mode) throw new Error(`A search was not ${mode}: ${result.notice}`);
    }
    report(kind, timesMs);
    all.push(...timesMs);
  }
  report(`all ${all.length}`, all);
}

export async function measureSpeed(services: Services, passageCount: number, hybrid: boolean): Promise<void> {
  const actor = await newOwner(services);
  const collection = await newCollection(actor);
  console.log(`Indexing ${passageCount.toLocaleString("en")} passages…`);
  // Vectors do not compress, so this only saves the time of trying.
  await services.db.pool.query(`ALTER TABLE "Embedding" ALTER vector SET STORAGE EXTERNAL`);
  await fill(services, collection, passageCount);
  await services.db.pool.query(`VACUUM (ANALYZE, PROCESS_TOAST false) "Passage", "Term"`);
  console.log(`Indexed after ${Math.round(performance.now() / 1000)} s.`);
  await time(collection, "full_text");
  if (!hybrid) return console.log("No Postgres with pgvector was found, so hybrid search is not measured.");

  const server = await startEmbeddingServer(({ input }) => input.map(() => numbers(DIMENSIONS)));
  try {
    const provider = await createProvider(actor, { kind: "custom", baseUrl: server.baseUrl, models: [] });
    await chooseEmbeddingModel(actor, { providerId: provider.id, name: "random" }, embed);
    await fillVectors(actor, collection.id);
    await services.db.pool.query(`VACUUM (ANALYZE, PROCESS_TOAST false) "Embedding"`);
    await time(collection, "hybrid");
  } finally {
    await server.close();
  }
}
