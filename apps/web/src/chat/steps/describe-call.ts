import { cut, hasEnded, JsonObject, SANDBOX_HOME } from "@retinue/contracts";
import type { CallPart, RunView } from "../state/chat-state.ts";

export type CallState =
  "running" | "needs_you" | "done" | "failed" | "denied" | "no_access" | "expired" | "stopped";

export function callState(call: CallPart, run: RunView): CallState {
  const { approval, question, result } = call;
  if (approval?.status === "denied") return "denied";
  if (approval?.status === "expired" || question?.status === "expired") return "expired";
  if (approval?.status === "void" || question?.status === "void") return "stopped";
  if (call.deniedAgent !== undefined) return call.childId === undefined ? "no_access" : "done";
  if (result) return result.ok ? "done" : "failed";
  if (call.childId !== undefined || question?.status === "answered") return "done";
  if (hasEnded(run.status)) return "stopped";
  return approval?.status === "pending" || question?.status === "pending" ? "needs_you" : "running";
}

/** Empty if the model wrote something other than a JSON object. */
export function argumentsOf(call: CallPart): JsonObject {
  try {
    return JsonObject.parse(JSON.parse(call.arguments));
  } catch {
    return {};
  }
}

type Words = {
  verbs: [plain: string, doing: string, done: string];
  /** The argument that says what it acts on. */
  about?: string;
  code?: true;
  /** The chat's person is named after the verb. */
  toPerson?: true;
};

const TOOL_WORDS = new Map<string, Words>([
  ["bash", { verbs: ["run", "Running", "Ran"], about: "command", code: true }],
  ["read_file", { verbs: ["read", "Reading", "Read"], about: "path", code: true }],
  ["write_file", { verbs: ["write", "Writing", "Wrote"], about: "path", code: true }],
  ["invoke_agent", { verbs: ["delegate", "Delegating", "Delegated"], about: "prompt" }],
  ["check_agents", { verbs: ["check on subagents", "Checking on subagents", "Checked on subagents"] }],
  [
    "message_agent",
    { verbs: ["tell a subagent", "Telling a subagent", "Told a subagent"], about: "message" },
  ],
  ["stop_agent", { verbs: ["stop a subagent", "Stopping a subagent", "Stopped a subagent"] }],
  [
    "broadcast_to_siblings",
    { verbs: ["tell its siblings", "Telling its siblings", "Told its siblings"], about: "message" },
  ],
  ["ask_user", { verbs: ["ask", "Asking", "Asked"], about: "question", toPerson: true }],
]);

const OTHER_TOOL: Words = { verbs: ["use", "Using", "Used"], code: true };
const SUBJECT_CHARS = 160;

/** A step in words, such as "Ran" and `python totals.py`. It never says that something happened which did not. */
export function describeCall(
  call: CallPart,
  state: CallState,
  person = "you",
): { verb: string; subject: string; code: boolean } {
  if (state === "no_access")
    return { verb: "Tried to delegate to", subject: call.deniedAgent ?? "", code: false };
  const words = TOOL_WORDS.get(call.name);
  const { verbs, about, code = false, toPerson } = words ?? OTHER_TOOL;
  const [plain, doing, done] = verbs;
  const value = words ? about && argumentsOf(call)[about] : call.name;
  const text = typeof value === "string" ? value.trim() : "";
  const [firstLine = ""] = (about === "path" ? text.replace(`${SANDBOX_HOME}/`, "") : text).split("\n", 1);
  const subject = cut(text.includes("\n") ? `${firstLine} …` : firstLine, SUBJECT_CHARS);

  const heldBack = call.approval !== undefined && call.approval.status !== "approved";
  const verb = (() => {
    if (heldBack) return state === "needs_you" ? `Wants to ${plain}` : `Did not ${plain}`;
    if (state === "done" || call.question) return done;
    return state === "running" ? doing : `Tried to ${plain}`;
  })();
  return { verb: toPerson ? `${verb} ${person}` : verb, subject, code };
}
