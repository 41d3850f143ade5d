import { type Embed, type Embedder, embedderOf } from "../embedding-model.ts";
import { signsOf } from "../search/vectors.ts";
import { type Claim, updateClaimed } from "./claims.ts";

const TEXTS_PER_REQUEST = 32;
/** After these, other documents get their turn. */
const REQUESTS_PER_TURN = 20;
const TIMEOUT_MS = 60_000;

async function store(claim: Claim, space: string, ids: bigint[], vectors: number[][]): Promise<void> {
  const arrays = vectors.map((vector) => `{${vector.join()}}`);
  await claim.services.db.prisma.$transaction(async (tx) => {
    await updateClaimed(claim, { embeddedSpace: null }, tx);
    await tx.$executeRaw`
      INSERT INTO "Embedding" ("passageId", "workspaceId", "collectionId", space, signs, vector)
      SELECT id, ${claim.workspaceId}, ${claim.collectionId}, ${space}, signs::varbit, vector::real[]
      FROM unnest(${ids}::bigint[], ${vectors.map(signsOf)}::text[], ${arrays}::text[]) given (id, signs, vector)
      ON CONFLICT ("passageId", "workspaceId") DO UPDATE SET (space, signs, vector) = (excluded.space, excluded.signs, excluded.vector)`;
  });
}

async function report({ services, workspaceId }: Claim, { space }: Embedder, problem: string | null) {
  await services.db.prisma.embeddingModel.updateMany({ where: { workspaceId, space }, data: { problem } });
}

/** Gives some of the document's searched passages an embedding of the workspace's model. */
export async function embedPassages(
  claim: Claim,
  embed: Embed,
  signal: AbortSignal,
): Promise<"done" | "unfinished" | "failed"> {
  const { services, id } = claim;
  const embedder = await embedderOf(claim);
  if (!embedder) return "done";
  const { space } = embedder;
  const missing = await services.db.prisma.$queryRaw<{ id: bigint; text: string }[]>`
    SELECT id, text FROM "Passage" p
    WHERE "documentId" = ${id} AND epoch = (SELECT "liveEpoch" FROM "Document" WHERE id = ${id})
      AND (SELECT space FROM "Embedding" WHERE "workspaceId" = p."workspaceId" AND "passageId" = p.id) IS DISTINCT FROM ${space}
    ORDER BY id LIMIT ${TEXTS_PER_REQUEST * REQUESTS_PER_TURN}`;
  for (let start = 0; start < missing.length; start += TEXTS_PER_REQUEST) {
    const batch = missing.slice(start, start + TEXTS_PER_REQUEST);
    const reply = await embed(
      embedder,
      batch.map(({ text }) => text),
      { timeoutMs: TIMEOUT_MS, signal },
    );
    signal.throwIfAborted();
    await report(claim, embedder, reply.ok ? null : reply.message);
    if (!reply.ok) return "failed";
    await store(
      claim,
      space,
      batch.map((passage) => passage.id),
      reply.vectors,
    );
  }
  if (missing.length === TEXTS_PER_REQUEST * REQUESTS_PER_TURN) return "unfinished";
  await updateClaimed(claim, { embeddedSpace: space });
  return "done";
}
