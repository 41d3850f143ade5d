import { notFound } from "@retinue/contracts";
import { agentProfiles } from "../agents/profiles.ts";
import type { Actor } from "./actor.ts";
import { may } from "./permissions.ts";

type RunFacts = { agentId: string; createdAt: Date };

/** What the actor may know of the runs of one chat. */
export type RunAccess = {
  conversationId: string;
  personId: string;
  /** The chat is theirs, or is shared with them. Otherwise they come as an agent's editor. */
  readsChat: boolean;
  /** Its task, steps, result and files. */
  seesContent(run: RunFacts): boolean;
  /** Its system prompt too. Only an editor of its agent does. */
  seesInstructions(run: RunFacts): boolean;
};

export type ChatFacts = { userId: string; shared: boolean; editorsSeeRunsSince: Date | null };

/** The rule itself, for runs of these agents in any chat. `askedAt` is when a run's message was written. */
export async function contentRule(actor: Actor, agentIds: string[]) {
  const profiles = await agentProfiles(actor, agentIds);
  const edited = new Set(profiles.filter((agent) => may(actor, { to: "edit", agent })).map(({ id }) => id));
  const reads = ({ userId, shared }: ChatFacts) => userId === actor.userId || (shared && !actor.service);
  function sees(chat: ChatFacts, agentId: string, askedAt: Date): boolean {
    // The chat said nothing of editors before the setting was on, so all work on earlier messages stays closed.
    const since = chat.editorsSeeRunsSince;
    return reads(chat) || (since !== null && askedAt >= since && edited.has(agentId));
  }
  return { edited, reads, sees };
}

const keyOf = ({ agentId, createdAt }: RunFacts) => `${agentId} ${createdAt.getTime()}`;

/** When the message was written, for the runs that began on the other side of `since`. */
async function lateRuns({ services, workspaceId }: Actor, conversationId: string, since: Date) {
  const runs = await services.db.prisma.$queryRaw<(RunFacts & { askedAt: Date })[]>`
    SELECT r."agentId", r."createdAt", m."createdAt" AS "askedAt" FROM "Run" r JOIN "Message" m ON m.id = r."messageId"
    WHERE r."workspaceId" = ${workspaceId} AND r."conversationId" = ${conversationId}
      AND r."createdAt" >= ${since} AND m."createdAt" < ${since}`;
  return new Map(runs.map((run) => [keyOf(run), run.askedAt]));
}

export async function chatAccess(actor: Actor, conversationId: string): Promise<RunAccess> {
  const { workspaceId } = actor;
  const { prisma } = actor.services.db;
  const [chat, agents] = await Promise.all([
    prisma.conversation.findFirst({
      where: { workspaceId, id: conversationId },
      select: { userId: true, shared: true, workspace: { select: { editorsSeeRunsSince: true } } },
    }),
    prisma.run.groupBy({ by: "agentId", where: { workspaceId, conversationId } }),
  ]);
  if (!chat) throw notFound("chat");
  const { edited, reads, sees } = await contentRule(
    actor,
    agents.map(({ agentId }) => agentId),
  );
  const facts = { ...chat, ...chat.workspace };
  const readsChat = reads(facts);
  const since = facts.editorsSeeRunsSince;
  const late = since && !readsChat && edited.size > 0 ? await lateRuns(actor, conversationId, since) : null;
  const seesContent = (run: RunFacts) => sees(facts, run.agentId, late?.get(keyOf(run)) ?? run.createdAt);
  return {
    conversationId,
    personId: chat.userId,
    readsChat,
    seesContent,
    seesInstructions: (run) => seesContent(run) && edited.has(run.agentId),
  };
}

/** To someone who may not see its content, a run does not exist. */
export async function runAccess(actor: Actor, runId: string): Promise<RunAccess> {
  const run = await actor.services.db.prisma.run.findFirst({
    where: { workspaceId: actor.workspaceId, id: runId },
    select: { conversationId: true, agentId: true, createdAt: true },
  });
  const access = run && (await chatAccess(actor, run.conversationId));
  if (!run || !access?.seesContent(run)) throw notFound("run");
  return access;
}

/** Of the agents that a run names, those that the actor may know of. */
export async function usableAgentIds(actor: Actor, ids: string[]): Promise<Set<string>> {
  const profiles = await agentProfiles(actor, ids);
  return new Set(profiles.filter((agent) => may(actor, { to: "use", agent })).map(({ id }) => id));
}
