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

const keyOf = ({ agentId, createdAt }: RunFacts) => `${agentId} ${createdAt.getTime()}`;

/** The runs that began after `since`, but for a message that was written before it. */
async function lateRuns({ services, workspaceId }: Actor, conversationId: string, since: Date) {
  const runs = await services.db.prisma.$queryRaw<RunFacts[]>`
    SELECT r."agentId", r."createdAt" FROM "Run" r JOIN "Message" m ON m.id = r."messageId"
    WHERE r."workspaceId" = ${workspaceId} AND r."conversationId" = ${conversationId}
      AND r."createdAt" >= ${since} AND m."createdAt" < ${since}`;
  return new Set(runs.map(keyOf));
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
  const profiles = await agentProfiles(
    actor,
    agents.map(({ agentId }) => agentId),
  );
  const edited = new Set(profiles.filter((agent) => may(actor, { to: "edit", agent })).map(({ id }) => id));
  const readsChat = chat.userId === actor.userId || (chat.shared && !actor.service);
  // The chat said nothing of editors before the setting was on, so all work on earlier messages stays closed.
  const since = chat.workspace.editorsSeeRunsSince;
  const late = since && !readsChat && edited.size > 0 ? await lateRuns(actor, conversationId, since) : null;
  const seesContent = (run: RunFacts) =>
    readsChat ||
    (since !== null && run.createdAt >= since && edited.has(run.agentId) && !late?.has(keyOf(run)));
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
