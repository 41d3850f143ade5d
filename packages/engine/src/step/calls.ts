import { CUT_REASONS, callIdOf, lastReply, type OpenCall, openCalls } from "@retinue/agent";
import { definitionOf, needsApproval, parseArguments, refuse, type Tool } from "@retinue/tools";
import { reportLimit, spendToolCall, spentBudget } from "../chat/ledger.ts";
import { callWaits, waitForApproval } from "../chat/waits.ts";
import { withoutEffects } from "../routing/stop.ts";
import type { CallToRun } from "./step.ts";
import type { Turn } from "./turn.ts";

const OUTCOME_UNKNOWN =
  "Outcome unknown: the worker stopped while this call was running, so it may have taken effect wholly, in part or not at all. It was not repeated. Check before you try it again.";

function notOffered({ chat, run, plan }: Turn, name: string): string {
  if (name === "invoke_agent" && plan.tooDeep) {
    reportLimit(chat, run, plan.tooDeep);
    return `${plan.tooDeep.message} Do the work yourself.`;
  }
  const names = [...plan.tools.keys()].join(", ");
  return [
    `There is no tool "${name}" that you may use.`,
    ...plan.notices,
    names ? `Your tools: ${names}.` : "You have no tools.",
  ].join(" ");
}

function isSafeToRepeat({ thread, plan }: Turn, call: OpenCall, tool: Tool): boolean {
  if (tool.readOnly) return true;
  // The person allowed one run of it, not two.
  if (!tool.repeatable || needsApproval(tool, plan.agent.config)) return false;
  // Files stored with a parallel call's result may hold part of this one's work.
  const start = thread.findLastIndex((entry) => entry.type === "started" && entry.callId === call.id);
  return !thread
    .slice(start)
    .some((entry) => entry.type === "result" && !entry.subagent && entry.changes?.length);
}

/** Returns the call if it is to run, why not if it is refused, and null if it now waits for approval. */
function decide(turn: Turn, call: OpenCall): CallToRun | string | null {
  const { chat, run, plan } = turn;
  const offered = plan.tools.get(call.name);
  if (!offered) return call.started ? OUTCOME_UNKNOWN : notOffered(turn, call.name);
  const { stopsAtRouting } = plan.setup;
  const asks = needsApproval(offered, plan.agent.config);
  const tool = stopsAtRouting ? withoutEffects(offered, asks) : offered;
  if (typeof tool === "string") return tool;

  const edited = call.approval?.arguments;
  const args = parseArguments(tool, edited ?? call.arguments);
  if ("problem" in args) return args.problem;
  const toRun = { id: call.id, tool, arguments: args.parsed, edited: edited ? JSON.stringify(edited) : null };
  if (call.started) return isSafeToRepeat(turn, call, tool) ? toRun : OUTCOME_UNKNOWN;

  const mustAsk = asks && !stopsAtRouting && !chat.row.allowedTools.includes(tool.name);
  if (mustAsk && !call.approval && !spentBudget(chat, run)) {
    const { parameters } = definitionOf(tool);
    waitForApproval(chat, run, call.id, {
      tool: tool.name,
      label: tool.label,
      arguments: args.given,
      parameters,
    });
    return null;
  }

  const spent = call.again ? spentBudget(chat, run) : spendToolCall(chat, run);
  if (spent) {
    reportLimit(chat, run, spent);
    return `This call did not run. ${spent.message}`;
  }
  turn.append({ type: "started", callId: call.id });
  return toRun;
}

/** Takes up every call of the latest reply that is neither done, in flight nor waiting. */
export function startCalls(turn: Turn, inFlight: ReadonlySet<string>): CallToRun[] {
  const { chat, run } = turn;
  const finish = lastReply(turn.thread, run.id)?.finish ?? "stop";
  const toRun: CallToRun[] = [];
  const answered = new Set(chat.unread(run.threadId).map(({ body }) => callIdOf(body.mail)));
  for (const call of openCalls(turn.thread, run.id)) {
    if (inFlight.has(call.id) || answered.has(call.id) || callWaits(chat, call.id)) continue;

    const decision = finish === "stop" ? decide(turn, call) : `${CUT_REASONS[finish]} This call did not run.`;
    if (typeof decision === "string") turn.finishCall(call.id, refuse(decision));
    else if (decision) toRun.push(decision);
  }
  return toRun;
}
