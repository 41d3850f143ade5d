import { type NewMessage, notFound, RetinueError } from "@retinue/contracts";
import { type Actor, chatAgent, type LiveAgent, liveAgent } from "@retinue/workspace";
import type { OwnChat } from "./ownership.ts";

/** For a message that names no agent: that of the message which it replaces, or the one that waits for it. */
async function impliedAgentId(actor: Actor, chat: OwnChat, replaces: string | undefined) {
  if (replaces === undefined && !chat.waitingOnYou) return chat.agentId;
  const { workspaceId, conversationId } = chat;
  const { prisma } = actor.services.db;
  const waits = async () =>
    prisma.wait.findMany({
      where: {
        workspaceId,
        conversationId,
        status: "pending",
        kind: { in: ["approval", "question", "connection"] },
      },
      select: { runId: true },
    });
  const which =
    replaces === undefined
      ? { id: { in: (await waits()).map(({ runId }) => runId) } }
      : { messageId: replaces };
  const root = await prisma.run.findFirst({
    where: { workspaceId, conversationId, parentRunId: null, ...which },
    select: { agentId: true },
  });
  return root?.agentId ?? chat.agentId;
}

/** The agent that a message goes to. A chat whose own agent is gone takes no message for any. */
export async function addresseeOf(
  actor: Actor,
  chat: OwnChat,
  { agentId, replaces }: NewMessage,
): Promise<LiveAgent> {
  const own = await chatAgent(actor, chat);
  const id = agentId ?? (await impliedAgentId(actor, chat, replaces));
  if (id === own.id) return own;
  if (chat.purpose !== "chat" && chat.purpose !== "test") {
    throw new RetinueError(
      "invalid_input",
      "agentId: Only its own agent answers in this chat. Leave it out.",
    );
  }
  const [agent, ordinary] = await Promise.all([
    liveAgent(actor, id),
    actor.services.db.prisma.agent.count({ where: { workspaceId: chat.workspaceId, id, builtIn: false } }),
  ]);
  if (!ordinary) throw notFound("agent");
  return agent;
}
