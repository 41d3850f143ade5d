import {
  callIdOf,
  finalReply,
  graceMs,
  judgeAnswer,
  type Limit,
  letsCallRun,
  stepsReached,
  transcriptLength,
} from "@retinue/agent";
import type { ReasonCode } from "@retinue/contracts";
import { stepChain } from "../chains/step.ts";
import { hasNews } from "../chat/background.ts";
import { COMPLETED, type Outcome, stopDescendants } from "../chat/ending.ts";
import { reportLimit, spentBudget } from "../chat/ledger.ts";
import { release, requeue, workedMs } from "../chat/runs.ts";
import type { InboxItem } from "../chat/state.ts";
import type { DelegateCall } from "../chat/subagents.ts";
import { voidWaits, waitForDelay } from "../chat/waits.ts";
import { answersAsSubagent, refuseCallToCaller } from "../reruns/as-subagent.ts";
import { stopAtRouting } from "../routing/stop.ts";
import { currentModel, openLastWords, openModelCall, storeAttempt } from "./attempts.ts";
import { startCalls } from "./calls.ts";
import { carryOut } from "./intents.ts";
import { spawnBatch } from "./spawn.ts";
import { type Circumstances, RELEASED, type Step, type StepResult } from "./step.ts";
import type { Turn } from "./turn.ts";

const AWAIT_CALLS: Step = { type: "tools", calls: [] };

/** Null for a root, which has no time limit unless it reruns a subagent. Below zero once the limit has passed. */
export function timeLeftMs({ chat, run }: Turn): number | null {
  return run.timeLimitMs === null ? null : run.timeLimitMs - workedMs(chat, run);
}

function store(turn: Turn, results: StepResult[], { handOver, timeIsUp }: Circumstances): void {
  const { run } = turn;
  const interrupted = handOver && !run.ending && !timeIsUp;
  const batch: DelegateCall[] = [];
  for (const done of results) {
    if (done.type === "attempt") storeAttempt(turn, done.result, interrupted);
    else if (done.type === "result") turn.finishCall(done.callId, done.result, done.changes);
    // A stop that won the lock first leaves nothing to be started after it.
    else if (run.ending || timeIsUp) continue;
    else if (done.intent.intent !== "delegate") carryOut(turn, done.callId, done.intent);
    else if (!refuseCallToCaller(turn, done.callId, done.intent))
      batch.push({ callId: done.callId, intent: done.intent });
  }
  spawnBatch(turn, batch);
  if (results.length > 0) run.crashes = 0;
}

/** Roots share a thread and its inbox, but each answers only its own message, which it reads last. */
function mailFor({ chat, run }: Turn): InboxItem[] {
  const unread = chat.unread(run.threadId);
  const own = unread.find(({ body: { mail } }) => mail.type === "message" && mail.runId === run.id);
  const others = unread.filter(({ body: { mail }, quiet, number, messageId }) => {
    if (mail.type === "message") return quiet && number < (own?.number ?? 0);
    // A turn for reports spends one message's budget, so another message's reports get their own.
    const isReport = mail.type === "subagent_result" && mail.callId === null && !quiet;
    if (!isReport) return true;
    // A chain has no model that could work a report into its answer.
    return run.trigger === "report" ? messageId === run.messageId : !run.isChain;
  });
  return own ? [...others, own] : others;
}

function endAtLimit(turn: Turn, reasonCode: ReasonCode, limit: Limit): Step {
  reportLimit(turn.chat, turn.run, limit);
  return turn.end({ status: "error", reasonCode, reason: limit.message });
}

/** Ends or parks a run whose model has answered. Null if it has to go on instead. */
function conclude(turn: Turn): Step | null {
  const { chat, run, plan } = turn;
  const reply = finalReply(turn.thread, run.id);
  if (!reply) return null;

  // Reports that reach a root now get a turn of their own; a subagent has only this one.
  if (answersAsSubagent(turn)) {
    if (hasNews(chat, run)) return null;
    run.lingering = chat.subagentsOf(run).length > 0;
    if (run.lingering) return turn.park();
  }

  const verdict = judgeAnswer(reply, plan.outputSchema, run.progress.corrections);
  switch (verdict.verdict) {
    case "answer":
      run.output = verdict.output;
      return turn.end(COMPLETED);
    case "fail":
      return turn.end({ status: "error", reasonCode: verdict.reasonCode, reason: verdict.reason });
    case "correct":
      run.progress.corrections += 1;
      turn.notify(verdict.notice);
      return null;
  }
}

/** The time is over: one model call without tools, to sum up, and then the end. */
function sumUp(turn: Turn, limitMs: number, hadLastWords: boolean): Step {
  const { chat, run } = turn;
  const timeout: Outcome = {
    status: "timeout",
    reasonCode: "time_limit",
    reason: `It used up its ${limitMs / 1000} seconds of working time.`,
  };
  const model = currentModel(turn);
  const pastGrace = workedMs(chat, run) >= limitMs + graceMs(limitMs);
  if (hadLastWords || pastGrace || !model || spentBudget(chat, run)) return turn.end(timeout);

  if (!run.progress.summingUp) {
    run.progress.summingUp = true;
    voidWaits(chat, run);
    stopDescendants(chat, run.id, `Stopped because ${run.name} ran out of time.`);
    turn.read(mailFor(turn));
    turn.notify(
      "Your time is up, and you have no more tools. Sum up now what you did, found and left undone.",
    );
  }
  return openLastWords(turn, model);
}

function callModel(turn: Turn, circumstances: Circumstances): Step {
  const { chat, run, plan } = turn;
  const { name, maxSteps } = plan.agent.config;
  if (run.progress.steps >= maxSteps) {
    return endAtLimit(turn, "step_limit", stepsReached({ agentId: run.agentId, name }, maxSteps));
  }
  const spent = spentBudget(chat, run);
  if (spent) return endAtLimit(turn, spent.limit === "spending" ? "spending_limit" : "budget", spent);

  const model = currentModel(turn);
  if (!model) {
    const cause = plan.setup.model
      ? `${name}'s model, ${plan.setup.model.name}, is no longer one of this workspace's.`
      : "No model is connected.";
    const reason = `${cause} An admin can connect or allow one under Models; then try again.`;
    return turn.end({ status: "error", reasonCode: "no_model", reason });
  }
  const cooldownMs = circumstances.cooldownMs(model);
  if (cooldownMs > 0) {
    waitForDelay(chat, run, cooldownMs);
    return turn.park();
  }

  const leftMs = timeLeftMs(turn);
  if (leftMs !== null && leftMs <= (run.timeLimitMs ?? 0) / 5 && !run.progress.warnedOfTime) {
    run.progress.warnedOfTime = true;
    turn.notify(`You have ${Math.ceil(leftMs / 1000)} seconds left. Finish up and give your answer.`);
  }
  return openModelCall(turn, model);
}

function next(turn: Turn, results: StepResult[], circumstances: Circumstances): Step {
  const { chat, run } = turn;
  const { inFlight, handOver } = circumstances;
  const timeIsUp = circumstances.timeIsUp || (timeLeftMs(turn) ?? 1) <= 0 || run.progress.summingUp;
  if (inFlight.size > 0 && (run.ending || timeIsUp || handOver)) return AWAIT_CALLS;

  if (run.ending) {
    release(run, chat.now);
    return RELEASED;
  }

  const attempt = results.find((done) => done.type === "attempt")?.result;
  const concluded = run.progress.summingUp || attempt?.outcome === "aborted" ? null : conclude(turn);
  if (concluded) return concluded;

  if (timeIsUp && run.timeLimitMs !== null) {
    return sumUp(turn, run.timeLimitMs, run.progress.summingUp && attempt !== undefined);
  }
  if (handOver) {
    release(run, chat.now);
    requeue(chat, run);
    return RELEASED;
  }

  // Files may land only while no command has the sandbox open, and news only once the model will be called.
  const mail = mailFor(turn);
  const busy = inFlight.size > 0;
  turn.read(mail.filter(({ body }) => (busy ? letsCallRun(body.mail) : callIdOf(body.mail))));

  const routed = busy ? null : stopAtRouting(turn);
  if (routed) return routed;

  const calls = startCalls(turn, inFlight);
  if (calls.length > 0 || busy) return { type: "tools", calls };
  if (chat.pendingWaits(run).length > 0) return turn.park();

  turn.read(mailFor(turn));
  const { chain } = turn.plan.agent.config;
  if (!chain) return callModel(turn, circumstances);
  return stepChain(turn, chain) ?? next(turn, [], circumstances);
}

/** One checkpoint: stores what came of the last step, and decides the next. */
export function advance(turn: Turn, results: StepResult[], circumstances: Circumstances): Step {
  const { chat, run } = turn;
  run.checkpoint += 1;
  if (turn.plan.agent.config.chain) run.isChain = true;
  run.leaseUntil = chat.now + run.leaseMs;
  store(turn, results, circumstances);
  const step = next(turn, results, circumstances);
  run.transcript = { entries: turn.nextPosition, messages: transcriptLength(turn.thread) };
  return step;
}
