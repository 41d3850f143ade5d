import { type ChainMove, latestFiles, nextMove, type StepCall, schemaProblem } from "@retinue/agent";
import { type Chain, NO_USAGE, type ToolCall } from "@retinue/contracts";
import { newId } from "@retinue/infra";
import { COMPLETED } from "../chat/ending.ts";
import { reportLimit, spentBudget } from "../chat/ledger.ts";
import type { Step } from "../step/step.ts";
import type { Turn } from "../step/turn.ts";

const NO_MODEL = { providerId: "", model: "chain" };

function reply(turn: Turn, text: string, calls: ToolCall[]): void {
  turn.append({ type: "reply", text, reasoning: "", calls, finish: "stop", origin: NO_MODEL });
}

function call(turn: Turn, steps: StepCall[]): void {
  const calls = steps.map((args) => ({ id: newId(), name: "invoke_agent", arguments: JSON.stringify(args) }));
  reply(turn, "", calls);
  turn.run.progress.steps += 1;
  for (const { id: callId, ...rest } of calls) {
    turn.chat.emit({ type: "tool.called", runId: turn.run.id, callId, ...rest });
  }
}

function answer(turn: Turn, { text, output, files, citations }: ChainMove & { move: "answer" }): Step {
  const { chat, run, plan } = turn;
  reply(turn, text, []);
  // Clients take a run's words from these two events. No model spoke, so the ledger gets no row.
  const attempt = { runId: run.id, attemptId: newId() };
  chat.emit({ type: "attempt.started", ...attempt, model: NO_MODEL.model, demo: false, purpose: "reply" });
  chat.emit({ type: "attempt.ended", ...attempt, outcome: "reply", text, reasoning: "", usage: NO_USAGE });

  const fromEarlierRuns = files.filter(
    ({ name, hash }) => !run.files.some((file) => file.name === name && file.hash === hash),
  );
  run.files = latestFiles([...run.files, ...fromEarlierRuns.map((file) => chat.keepFile(file))]);
  run.text = text;
  run.citations = citations;

  const problem = plan.outputSchema && schemaProblem(plan.outputSchema, output);
  if (problem) {
    const reason = `The last stage's output does not fit the chain's output schema.\n${problem}`;
    return turn.end({ status: "error", reasonCode: "invalid_output", reason });
  }
  run.output = output;
  return turn.end(COMPLETED);
}

/** Stands where an agent calls its model. Null: the next stage's calls are in the thread, to start like any others. */
export function stepChain(turn: Turn, chain: Chain): Step | null {
  const { chat, run, plan } = turn;
  const next = nextMove(chain, turn.thread, run.id, plan.setup.resumes);
  if (next.move === "answer") return answer(turn, next);
  if (next.move === "fail") {
    const spent = spentBudget(chat, run);
    const reasonCode = spent && (spent.limit === "spending" ? "spending_limit" : "budget");
    return turn.end({ status: "error", reasonCode, reason: next.reason });
  }
  if (plan.tooDeep) {
    reportLimit(chat, run, plan.tooDeep);
    return turn.end({ status: "error", reasonCode: null, reason: plan.tooDeep.message });
  }
  call(turn, next.calls);
  return null;
}
