import type { Services } from "../services.ts";

/** Someone who is looking at the chat has answered by then, and needs no email. */
const QUIET_MS = 60_000;
/** Their chats are locked meanwhile. */
const WAITS_PER_ROUND = 500;

type WaitingChat = {
  workspaceId: string;
  workspaceName: string;
  conversationId: string;
  email: string;
  approvals: number;
  questions: number;
  connections: number;
};

/** The update is the claim, so of any number of workers one gets each chat. A chat's newer waits go with its oldest. */
function claimWaitingChats({ db }: Services): Promise<WaitingChat[]> {
  return db.unscoped("Every workspace's people are told").$queryRaw<WaitingChat[]>`
    WITH due AS MATERIALIZED (
      SELECT c.id, c."workspaceId" FROM "Conversation" c
      WHERE c.id IN (
        SELECT "conversationId" FROM "Wait"
        WHERE status = 'pending' AND kind NOT IN ('child', 'delay') AND "emailedAt" IS NULL
          AND "createdAt" < ${new Date(Date.now() - QUIET_MS)}
        ORDER BY "createdAt" LIMIT ${WAITS_PER_ROUND}
      )
      -- The engine writes waits under this lock, so it cannot deadlock with the update.
      FOR NO KEY UPDATE SKIP LOCKED
    ), claimed AS (
      UPDATE "Wait" w SET "emailedAt" = now() FROM due
      WHERE w."workspaceId" = due."workspaceId" AND w."conversationId" = due.id
        AND status = 'pending' AND kind IN ('approval', 'question', 'connection') AND "emailedAt" IS NULL
      RETURNING w."workspaceId", w."conversationId", w."userId", w.kind, w.request->>'integrationId' AS integration
    )
    SELECT s.id AS "workspaceId", s.name AS "workspaceName", "conversationId", u.email,
      count(*) FILTER (WHERE kind = 'approval')::int AS approvals,
      count(*) FILTER (WHERE kind = 'question')::int AS questions,
      count(DISTINCT integration) FILTER (WHERE kind = 'connection')::int AS connections
    FROM claimed
    JOIN "Membership" USING ("workspaceId", "userId")
    JOIN "User" u ON u.id = "userId" AND u.email IS NOT NULL
    JOIN "Workspace" s ON s.id = "workspaceId" AND s."suspendedAt" IS NULL
    GROUP BY s.id, "conversationId", u.email`;
}

function counted(count: number, noun: string): string[] {
  return count ? [`${count} ${noun}${count === 1 ? "" : "s"}`] : [];
}

/** Email leaves the instance, so it holds nothing from the chat: no title, tool, argument or question. */
export async function emailWaitingPeople(services: Services): Promise<void> {
  const { mailer, config } = services;
  if (!mailer) return;
  for (const chat of await claimWaitingChats(services)) {
    const what = new Intl.ListFormat("en-GB").format([
      ...counted(chat.approvals, "approval"),
      ...counted(chat.questions, "question"),
      ...counted(chat.connections, "connection request"),
    ]);
    const link = `${config.publicUrl}/chat/${chat.conversationId}?workspace=${chat.workspaceId}`;
    mailer.post({
      to: chat.email,
      subject: `${what} waiting for you in ${chat.workspaceName}`,
      text: `One of your chats in ${chat.workspaceName} has ${what} waiting for you.\n\nOpen the chat:\n${link}\n`,
    });
  }
}
