import { spendingStop } from "@retinue/agent";
import { cut, type FailedSubagent, retryCallId, type StartedRetry } from "@retinue/contracts";
import { newId } from "@retinue/infra";
import type { Actor } from "@retinue/workspace";
import type { Chat } from "../chat/chat.ts";
import {
  conflict,
  orAsStarted,
  placeBelow,
  refuseIfReplaced,
  renewIfSpent,
  reopenMessage,
  startLateCall,
} from "../chat/late-calls.ts";
import { type DelegateCall, peersIn } from "../chat/subagents.ts";
import { chatOfRun, demandAgentAccess, ownChat } from "../commands/ownership.ts";
import { transition } from "../store/transition.ts";
import { type Failure, isAnswering, leftBy, openFailures, retriesIn } from "./failures.ts";
import { readWork, type Work } from "./stored-runs.ts";
import { type Target, withTargets } from "./target.ts";

const TASK_CHARS = 200;

export async function listFailures(actor: Actor, answerId: string): Promise<FailedSubagent[]> {
  await chatOfRun(actor, answerId);
  const work = await readWork(actor, answerId);
  if (work.message.replaced || isAnswering(work)) return [];
  return openFailures(work).map(({ run: { id, kind, name, task, status, reason }, above }) => ({
    runId: id,
    via: above.map((caller) => caller.name),
    task: cut(task, TASK_CHARS),
    ...{ kind, name, status, reason },
  }));
}

/** Without a choice it is the failures as the answer knew them, so a repeat never reaches a retry that failed fast. */
function choose(work: Work, runIds: string[] | undefined) {
  const open = new Map(openFailures(work).map((failure) => [failure.run.id, failure]));
  const retries = retriesIn(work);
  const isLater = (retry: { number: number }) => retry.number > work.answer.number;
  const laterIds = new Set([...retries.values()].filter(isLater).map(({ id }) => id));
  const retriedSince = [...retries].flatMap(([id, retry]) => (isLater(retry) ? [id] : []));
  const ids = [...new Set(runIds ?? [...retriedSince, ...open.keys()].filter((id) => !laterIds.has(id)))];

  if (ids.length === 0) throw conflict("This answer has no failed subagent to retry.");
  const unknown = ids.find((id) => !open.has(id) && !retries.has(id));
  if (unknown) throw conflict(`Run ${unknown} is not among this answer's failures that can be retried.`);
  return {
    failures: ids.flatMap((id) => open.get(id) ?? []),
    started: ids.flatMap((retryOf) => {
      const retry = retries.get(retryOf);
      return retry ? [{ runId: retry.id, retryOf }] : [];
    }),
  };
}

function callOf({ run, given, kind, agent, model }: Failure & Target): DelegateCall {
  return {
    callId: retryCallId(run.id),
    intent: {
      intent: "delegate",
      ...{ kind, agent, model },
      task: run.task,
      files: given.files,
      background: true,
      toolScope: run.setup.toolScope,
      shareConversation: given.parentConversation !== null,
      shareChatFiles: run.setup.chatFiles,
      accessible: true,
      // A follow-up's task means nothing without the context that it continued.
      threadId: run.threadId === run.id ? null : run.threadId,
    },
  };
}

function start(chat: Chat, work: Work, failures: (Failure & Target)[]): StartedRetry[] {
  const message = reopenMessage(chat, work.message);
  const spent = spendingStop(chat.rules.allowances);
  if (spent) throw conflict(spent.message);
  renewIfSpent(chat, message, failures.length);

  const batchId = newId();
  const peersOf = peersIn(failures.map(callOf));
  const retries = failures.map((failure, index) => {
    const { run, given, root, callers, timeLimitMs } = failure;
    const origin = {
      ...placeBelow(message, root.id, callers),
      ...(given.parentConversation ?? { threadId: chat.row.id, entries: 0 }),
      ...{ batchId, timeLimitMs, person: run.setup.person, chatFiles: run.setup.chatFiles },
    };
    const { id, name } = startLateCall(chat, origin, callOf(failure), { ...peersOf(index), retryOf: run.id });
    return { runId: id, retryOf: run.id, name };
  });
  const to = { threadId: chat.row.id, messageId: message.id };
  chat.post(to, { type: "retry", retries, ...leftBy(work, failures) }).quiet = true;
  return retries.map(({ runId, retryOf }) => ({ runId, retryOf }));
}

/** Starts the failed subagents of an answer's message afresh. Its agent answers again once all have ended. */
export async function retryFailed(
  actor: Actor,
  answerId: string,
  runIds?: string[],
): Promise<StartedRetry[]> {
  const chat = await ownChat(actor, (await chatOfRun(actor, answerId)).conversationId);
  const work = await readWork(actor, answerId);
  refuseIfReplaced(work.message);
  const { failures, started } = choose(work, runIds);
  if (failures.length === 0) return started;
  if (isAnswering(work))
    throw conflict(`${work.answer.name} is still answering. Retry when it has finished.`);

  await demandAgentAccess(actor, chat, [answerId]);
  const aimed = await withTargets(actor, chat, failures);
  return orAsStarted(
    transition(actor.services, chat, (locked) => [...started, ...start(locked, work, aimed)]),
    async () => {
      // The other click may have chosen only some of them.
      const retried = retriesIn(await readWork(actor, answerId));
      return failures.some(({ run }) => retried.has(run.id)) ? retryFailed(actor, answerId, runIds) : null;
    },
  );
}
