import type { Actor } from "../access/actor.ts";
import { chatAccess } from "../access/run-access.ts";

type FileFacts = { id: string; hash: string; userId: string; conversationId: string | null };

/**
 * Whether the file went into or came out of a run that the actor sees as its agent's editor: it is attached to
 * the run's message, came with its task, was placed in its sandbox, or is in its result or that of a subagent of its.
 */
export async function isInEditedRun(actor: Actor, file: FileFacts): Promise<boolean> {
  const { services, workspaceId } = actor;
  const named = JSON.stringify([{ id: file.id }]);
  // A task and a step record the bytes that they hold, and not the file that those came from.
  const given = JSON.stringify([{ hash: file.hash }]);
  const placed = JSON.stringify([{ content: { hash: file.hash } }]);
  const runs = await services.db.prisma.$queryRaw<
    { conversationId: string; agentId: string; createdAt: Date }[]
  >`
    WITH chats AS MATERIALIZED (
      SELECT c.id FROM "Conversation" c JOIN "Workspace" w ON w.id = c."workspaceId"
      WHERE w.id = ${workspaceId} AND w."editorsSeeRunsSince" IS NOT NULL AND c."userId" = ${file.userId}
        AND (c.id = ${file.conversationId}::text OR EXISTS (
          SELECT FROM "Message" m
          WHERE m."workspaceId" = w.id AND m."conversationId" = c.id AND m.files @> ${named}::jsonb))),
    holders AS (
      SELECT held.id FROM chats, LATERAL (
        SELECT "runId" AS id FROM "Message"
        WHERE "workspaceId" = ${workspaceId} AND "conversationId" = chats.id AND files @> ${named}::jsonb
        UNION SELECT id FROM "Run"
        WHERE "workspaceId" = ${workspaceId} AND "conversationId" = chats.id
          AND setup #> '{given,files}' @> ${given}::jsonb
        UNION SELECT "runId" FROM "Entry"
        WHERE "workspaceId" = ${workspaceId} AND "conversationId" = chats.id AND body -> 'changes' @> ${placed}::jsonb
        UNION SELECT unnest(ARRAY[id, "parentRunId"]) FROM "Run"
        WHERE "workspaceId" = ${workspaceId} AND "conversationId" = chats.id AND files @> ${named}::jsonb) held)
    SELECT "conversationId", "agentId", "createdAt" FROM "Run"
    WHERE "workspaceId" = ${workspaceId} AND id IN (SELECT id FROM holders)`;
  for (const id of new Set(runs.map((run) => run.conversationId))) {
    const access = await chatAccess(actor, id);
    if (runs.some((run) => run.conversationId === id && access.seesInstructions(run))) return true;
  }
  return false;
}
