import { citationsOf, historyOf, planSummary } from "@retinue/agent";
import type { ModelFault, ModelReply, ModelRequest, ResolvedModel } from "@retinue/contracts";
import { type AttemptResult, estimateTokens, retryDelayMs } from "@retinue/models";
import { endRun } from "../chat/ending.ts";
import { closeAttempt, openAttempt } from "../chat/ledger.ts";
import type { OpenAttempt } from "../chat/state.ts";
import { waitForDelay } from "../chat/waits.ts";
import type { ModelStep } from "./step.ts";
import type { Turn } from "./turn.ts";

/** The share of a known context window at which old turns are summarised. */
const SUMMARY_AT = 0.8;
const SUMMARY_OVERFLOWS = 3;
/** With a fallback at hand, the first model gets this many tries, and no wait longer than this. */
const FAILURES_BEFORE_FALLBACK = 3;
const DELAY_BEFORE_FALLBACK_MS = 10_000;

/** The fallback also stands in for a model whose provider was removed. */
export function currentModel({ run, plan }: Turn): ResolvedModel | null {
  if (plan.agent.config.chain) return null;
  return (run.progress.onFallback ? null : plan.model) ?? plan.fallbackModel;
}

function open(
  turn: Turn,
  step: Omit<ModelStep, "type" | "attemptId">,
  summaryBefore: number | null,
): ModelStep {
  return {
    type: "model",
    attemptId: openAttempt(turn.chat, turn.run, step.model, summaryBefore).id,
    ...step,
  };
}

export function openLastWords(turn: Turn, model: ResolvedModel): ModelStep {
  const request = { system: turn.plan.system, messages: historyOf(turn.thread), tools: [] };
  return open(turn, { model, request, purpose: "last_words" }, null);
}

/** The next reply or, where the history no longer fits, the summary that has to come first. */
export function openModelCall(turn: Turn, model: ResolvedModel): ModelStep {
  const { plan, thread } = turn;
  const { progress } = turn.run;
  const request: ModelRequest = { system: plan.system, messages: historyOf(thread), tools: plan.definitions };
  if (
    progress.summary === null &&
    model.contextTokens &&
    estimateTokens(request) > model.contextTokens * SUMMARY_AT
  ) {
    progress.summary = "due";
  }
  const summary = progress.summary === "due" ? planSummary(thread, progress.failures) : null;
  if (summary) return open(turn, { model, request: summary.request, purpose: "summary" }, summary.before);
  return open(turn, { model, request, purpose: "reply" }, null);
}

function storeReply(turn: Turn, attempt: OpenAttempt, reply: ModelReply): void {
  const { chat, run } = turn;
  turn.append({ type: "reply", ...reply, origin: { providerId: attempt.providerId, model: attempt.model } });
  run.progress.steps += 1;
  run.progress.summary = null;
  if (reply.text.trim()) run.text = reply.text;
  run.citations = citationsOf(turn.thread, run.id, run.text);
  for (const { id: callId, name, arguments: args } of reply.calls) {
    const label = turn.plan.tools.get(name)?.label;
    chat.emit({ type: "tool.called", runId: run.id, callId, name, arguments: args, label });
  }
}

/** Returns how long until the next attempt, or null if there will be none. */
function planRetry(turn: Turn, attempt: OpenAttempt, fault: ModelFault): number | null {
  const { progress } = turn.run;
  progress.failures += 1;

  if (fault.code === "context_overflow") {
    if (attempt.summaryBefore !== null && progress.failures <= SUMMARY_OVERFLOWS) return 0;
    if (progress.summary === null && planSummary(turn.thread, 0)) {
      progress.summary = "due";
      progress.failures = 0;
      return 0;
    }
  }

  const delayMs = retryDelayMs(fault, progress.failures);
  const hasFallback = turn.plan.fallbackModel !== null && currentModel(turn) !== turn.plan.fallbackModel;
  const worthWaiting =
    delayMs !== null && delayMs <= DELAY_BEFORE_FALLBACK_MS && progress.failures < FAILURES_BEFORE_FALLBACK;
  if (!hasFallback || worthWaiting) return delayMs;
  progress.onFallback = true;
  progress.failures = 0;
  return 0;
}

function storeFailure(
  turn: Turn,
  attempt: OpenAttempt,
  { fault, usage }: AttemptResult & { outcome: "failed" },
) {
  const { chat, run } = turn;
  const isOver = run.ending !== null || run.progress.summingUp;
  const delayMs = isOver ? null : planRetry(turn, attempt, fault);
  closeAttempt(chat, run, {
    outcome: "failed",
    text: "",
    reasoning: "",
    usage,
    fault: { code: fault.code, message: fault.message },
    retryAt: delayMs === null ? undefined : new Date(chat.now + delayMs).toISOString(),
  });
  if (delayMs) waitForDelay(chat, run, delayMs);
  if (delayMs === null && !isOver) {
    endRun(chat, run, { status: "error", reasonCode: "model_failure", reason: fault.message });
  }
}

const UNSPOKEN = { text: "", reasoning: "" };

function storeAborted(
  turn: Turn,
  attempt: OpenAttempt,
  result: AttemptResult & { outcome: "aborted" },
): void {
  const { text, reasoning, usage } = result;
  closeAttempt(turn.chat, turn.run, { outcome: "aborted", text, reasoning, usage });
  // The person has seen these words, so the model's next turn has them too.
  if (text.trim()) storeReply(turn, attempt, { text, reasoning: "", calls: [], finish: "stop" });
}

function storeSummary(
  turn: Turn,
  before: number,
  { reply, usage }: AttemptResult & { outcome: "reply" },
): void {
  closeAttempt(turn.chat, turn.run, { outcome: "reply", ...UNSPOKEN, usage });
  turn.run.progress.summary = "made";
  // An empty summary would erase the history; without one, the call fails or fits on its own.
  if (reply.text.trim()) turn.append({ type: "summary", text: reply.text, before });
}

/** `interrupted`: an aborted attempt will be made again elsewhere, so its text is not the run's. */
export function storeAttempt(turn: Turn, result: AttemptResult, interrupted: boolean): void {
  const { chat, run } = turn;
  const { attempt } = run;
  if (!attempt) return;
  const { usage } = result;
  if (result.outcome === "reply") run.progress.failures = 0;

  if (result.outcome === "failed") {
    storeFailure(turn, attempt, result);
  } else if (result.outcome === "aborted") {
    if (interrupted || attempt.summaryBefore !== null)
      closeAttempt(chat, run, { outcome: "lost", ...UNSPOKEN, usage });
    else storeAborted(turn, attempt, result);
  } else if (attempt.summaryBefore !== null) {
    storeSummary(turn, attempt.summaryBefore, result);
  } else {
    const { text, reasoning } = result.reply;
    closeAttempt(chat, run, { outcome: "reply", text, reasoning, usage });
    storeReply(turn, attempt, result.reply);
  }
}
