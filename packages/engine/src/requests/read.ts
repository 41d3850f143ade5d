import { JsonObject, notFound, type SentRequest, type WithheldPart } from "@retinue/contracts";
import { type Actor, chatAccess, type RunAccess } from "@retinue/workspace";
import { z } from "zod";
import { withoutOtherAgents } from "./other-agents.ts";

/** A request that is not stored this long after its call ended never will be. */
const STORED_WITHIN_MS = 10_000;

const SystemMessage = z.object({ role: z.literal("system"), content: z.string() });

/** The texts of the chain that ends in `hash`, first to last. */
async function readChain(
  { services, workspaceId }: Actor,
  conversationId: string,
  hash: string | null,
): Promise<string[]> {
  if (hash === null) return [];
  // LIMIT keeps each step a lookup by key, where a join might scan the chat's pieces every time.
  const pieces = await services.db.prisma.$queryRaw<{ text: string }[]>`
    WITH RECURSIVE chain("previousHash", text, depth) AS (
      SELECT ${hash}::text, NULL::text, 0
      UNION ALL
      SELECT p."previousHash", p.text, depth + 1 FROM chain, LATERAL (
        SELECT "previousHash", text FROM "RequestPiece"
        WHERE "workspaceId" = ${workspaceId} AND "conversationId" = ${conversationId} AND hash = chain."previousHash"
        LIMIT 1) p)
    SELECT text FROM chain WHERE depth > 0 ORDER BY depth DESC`;
  return pieces.map(({ text }) => text);
}

/** Summaries and strict profiles merge turns, so a thread's messages are shown whole or not at all. */
async function seesThread(
  { services, workspaceId }: Actor,
  { conversationId, readsChat, seesContent }: RunAccess,
  threadId: string,
  until: Date,
): Promise<boolean> {
  if (readsChat) return true;
  const { prisma } = services.db;
  const onThread = { workspaceId, conversationId, threadId };
  const [runs, writers] = await Promise.all([
    prisma.run.findMany({ where: onThread, select: { id: true, agentId: true, createdAt: true } }),
    prisma.entry.groupBy({ by: "runId", where: onThread }),
  ]);
  // A rerun's thread begins with turns that were copied from another chat.
  const isAllOwn = writers.every(({ runId }) => runs.some(({ id }) => id === runId));
  return isAllOwn && runs.filter(({ createdAt }) => createdAt <= until).every(seesContent);
}

export async function getSentRequest(actor: Actor, id: string): Promise<SentRequest> {
  const { workspaceId } = actor;
  const { prisma } = actor.services.db;
  const attempt = await prisma.attempt.findFirst({
    where: { workspaceId, id },
    select: { runId: true, startedAt: true, endedAt: true },
  });
  const run =
    attempt &&
    (await prisma.run.findFirst({
      where: { workspaceId, id: attempt.runId },
      select: { conversationId: true, threadId: true, agentId: true, createdAt: true },
    }));
  const access = run && (await chatAccess(actor, run.conversationId));
  if (!attempt || !run || !access?.seesContent(run)) throw notFound("model call");

  const row = await prisma.sentRequest.findFirst({ where: { workspaceId, id } });
  if (!row) {
    const isNew = attempt.endedAt === null || Date.now() - attempt.endedAt.getTime() < STORED_WITHIN_MS;
    return { status: isNew ? "pending" : "not_kept" };
  }

  const seesInstructions = access.seesInstructions(run);
  const seesMessages = await seesThread(actor, access, run.threadId, attempt.startedAt);
  const read = (hash: string | null, allowed: boolean) =>
    readChain(actor, run.conversationId, allowed ? hash : null);
  const [systemTexts, [toolsText], messageTexts] = await Promise.all([
    read(row.systemHash, seesInstructions),
    read(row.toolsHash, seesInstructions),
    read(row.messagesHash, seesMessages),
  ]);

  const withheld: WithheldPart[] = [];
  if (!seesInstructions) withheld.push("instructions");
  if (!seesMessages) withheld.push("messages");
  const messages = messageTexts.map((text): unknown => JSON.parse(text));
  if (systemTexts.length > 0) {
    const system = SystemMessage.parse(JSON.parse(systemTexts.join("")));
    const shown = await withoutOtherAgents(actor, access, system.content);
    messages.unshift({ ...system, content: shown.prompt });
    withheld.push(...shown.withheld);
  }
  const settings = JsonObject.parse(JSON.parse(row.settings));
  return {
    status: "kept",
    body: {
      ...(seesInstructions ? settings : { model: settings.model }),
      ...(toolsText && { tools: JSON.parse(toolsText) }),
      messages,
    },
    adaptations: seesInstructions ? row.adaptations : [],
    withheld,
  };
}
