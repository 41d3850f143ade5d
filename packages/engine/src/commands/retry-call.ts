import { notFound, RetinueError } from "@retinue/contracts";
import { type Actor, pinsOf, versionConfig } from "@retinue/workspace";
import { resumeChain } from "../chains/resume.ts";
import { refuseIfBarred } from "../chat/standing.ts";
import { countCall, createSubagent, limitOn } from "../chat/subagents.ts";
import { readDeniedCall } from "../store/queries.ts";
import { transition } from "../store/transition.ts";
import { findTarget } from "../worker/lookups.ts";
import { demandAgentAccess, ownChat } from "./ownership.ts";

/**
 * Starts a call that was denied for lack of access, with the task and files that it had. Its caller has
 * moved on, so it works in the background and reports to the chat's agent. Nothing else runs again.
 * A chain has not moved on but stopped at that step, so it is resumed.
 */
export async function retryCall(
  actor: Actor,
  conversationId: string,
  callId: string,
): Promise<{ runId: string }> {
  const { services, workspaceId } = actor;
  const key = await ownChat(actor, conversationId);
  const read = () => readDeniedCall(services.db.pool, workspaceId, conversationId, callId);
  const denied = await read();
  if (!denied) throw notFound("denied call");
  if (denied.retriedAs) return { runId: denied.retriedAs };

  await demandAgentAccess(actor, key, [denied.body.origin.id]);
  const caller = await services.db.prisma.run.findFirstOrThrow({
    where: { workspaceId, id: denied.body.origin.id },
    select: { agentId: true, agentVersion: true },
  });
  const config = await versionConfig(actor, caller.agentId, caller.agentVersion);
  const target = await findTarget(actor, denied.agentId, pinsOf(config)[denied.agentId]);
  if (!target)
    throw new RetinueError(
      "conflict",
      "That agent can no longer be called. Ask in the chat for another way.",
    );
  if (!target.agent.accessible) {
    throw new RetinueError(
      "forbidden",
      `You have no access to ${target.agent.config.name} yet. Request it first.`,
    );
  }
  if (config.chain) return resumeChain(actor, denied.body.origin.id);

  const origin = { ...denied.body.origin, reportTo: conversationId, batchId: callId };
  const intent = { ...denied.body.call, ...target, accessible: true, background: true };

  try {
    return await transition(services, key, (chat) => {
      refuseIfBarred(chat);
      if (!chat.messages.get(origin.messageId)) chat.messages.add(structuredClone(denied.message));
      if (chat.messageOf(origin).replaced) {
        throw new RetinueError("conflict", "The message that led to this call was sent again since.");
      }
      if (chat.live().some((run) => run.threadId === intent.threadId)) {
        throw new RetinueError("conflict", "That subagent is still at work. Retry when it has finished.");
      }
      const limit = limitOn(chat, origin, intent);
      if (limit) throw new RetinueError("conflict", limit.message);
      countCall(chat, origin, intent);
      return {
        runId: createSubagent(chat, origin, { callId, intent }, { siblings: [], siblingCount: 0 }).id,
      };
    });
  } catch (error) {
    // A call starts one run, so of two clicks the second finds the first's.
    const runId = (await read())?.retriedAs;
    if (runId) return { runId };
    throw error;
  }
}
