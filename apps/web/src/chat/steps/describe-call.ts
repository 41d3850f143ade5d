import { cut, hasEnded, JsonObject, SANDBOX_HOME, type ToolLabel } from "@retinue/contracts";
import type { CallPart, RunView } from "../state/chat-state.ts";

export type CallState =
  "running" | "needs_you" | "done" | "failed" | "denied" | "no_access" | "skipped" | "expired" | "stopped";

export function callState(call: CallPart, run: Pick<RunView, "status">): CallState {
  const { approval, question, connection, result } = call;
  const waits = [approval?.status, question?.status, connection?.status];
  if (approval?.status === "denied") return "denied";
  if (connection?.status === "denied") return "skipped";
  if (waits.includes("expired")) return "expired";
  if (waits.includes("void")) return "stopped";
  if (call.deniedAgent !== undefined) return call.childId === undefined ? "no_access" : "done";
  if (result) return result.ok ? "done" : "failed";
  if (call.childId !== undefined || question?.status === "answered") return "done";
  if (hasEnded(run.status)) return "stopped";
  return waits.includes("pending") ? "needs_you" : "running";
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
  /** It acts on an agent, whose name only its result gives. */
  onAgent?: true;
};

const TOOL_WORDS = new Map<string, Words>([
  ["bash", { verbs: ["run", "Running", "Ran"], about: "command", code: true }],
  ["read_file", { verbs: ["read", "Reading", "Read"], about: "path", code: true }],
  ["write_file", { verbs: ["write", "Writing", "Wrote"], about: "path", code: true }],
  ["edit_file", { verbs: ["edit", "Editing", "Edited"], about: "path", code: true }],
  ["list_files", { verbs: ["list files", "Listing files", "Listed files"], about: "path", code: true }],
  [
    "web_search",
    { verbs: ["search the web for", "Searching the web for", "Searched the web for"], about: "query" },
  ],
  ["read_web_page", { verbs: ["read", "Reading", "Read"], about: "url", code: true }],
  ["generate_image", { verbs: ["draw", "Drawing", "Drew"], about: "prompt" }],
  [
    "read_skill",
    { verbs: ["read the skill", "Reading the skill", "Read the skill"], about: "name", code: true },
  ],
  [
    "search_knowledge",
    { verbs: ["search knowledge for", "Searching knowledge for", "Searched knowledge for"], about: "query" },
  ],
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
  [
    "list_agents",
    { verbs: ["look through the agents", "Looking through the agents", "Looked through the agents"] },
  ],
  [
    "list_library",
    { verbs: ["look through the library", "Looking through the library", "Looked through the library"] },
  ],
  ["read_agent", { verbs: ["read", "Reading", "Read"], onAgent: true }],
  ["create_agent", { verbs: ["create", "Creating", "Created"], about: "name" }],
  ["edit_agent", { verbs: ["edit", "Editing", "Edited"], onAgent: true }],
  ["attach_to_agent", { verbs: ["add to", "Adding to", "Added to"], onAgent: true }],
  ["detach_from_agent", { verbs: ["detach from", "Detaching from", "Detached from"], onAgent: true }],
  [
    "check_agent",
    { verbs: ["check the set-up of", "Checking the set-up of", "Checked the set-up of"], onAgent: true },
  ],
]);

const OTHER_TOOL: Words = { verbs: ["use", "Using", "Used"] };
const SUBJECT_CHARS = 160;

/** An integration's tool by its title, with the first text that it was given, which most often says what it acts on. */
function integrationSubject(call: CallPart, { integration, title }: ToolLabel): string {
  const first = Object.values(argumentsOf(call)).find((value) => typeof value === "string");
  return `${integration}: ${title}${first ? ` “${cut(first.replace(/\s+/g, " "), 60)}”` : ""}`;
}

function subjectOf(call: CallPart, { about, onAgent }: Words): unknown {
  return onAgent ? (call.result?.details?.agentName ?? "an agent") : about && argumentsOf(call)[about];
}

/** A step in words, such as "Ran" and `python totals.py`. It never says that something happened which did not. */
export function describeCall(
  call: CallPart,
  state: CallState,
  person = "you",
): { verb: string; subject: string; code: boolean } {
  if (state === "no_access")
    return { verb: "Tried to delegate to", subject: call.deniedAgent ?? "", code: false };
  const details = call.result?.details;
  if (details?.routedTo) return { verb: "Chose to call", subject: String(details.agentName), code: false };
  const words = TOOL_WORDS.get(call.name);
  const { verbs, about, code = false, toPerson } = words ?? { ...OTHER_TOOL, code: !call.label };
  const [plain, doing, done] = verbs;
  const value = words
    ? subjectOf(call, words)
    : call.label
      ? integrationSubject(call, call.label)
      : call.name;
  const text = typeof value === "string" ? value.trim() : "";
  const [firstLine = ""] = (about === "path" ? text.replace(`${SANDBOX_HOME}/`, "") : text).split("\n", 1);
  const subject = cut(text.includes("\n") ? `${firstLine} …` : firstLine, SUBJECT_CHARS);

  const heldBack = [call.approval, call.connection].some(
    (wait) => wait && wait.status !== "approved" && wait.status !== "done",
  );
  const verb = (() => {
    if (heldBack) return state === "needs_you" ? `Wants to ${plain}` : `Did not ${plain}`;
    if (state === "done" || call.question) return done;
    return state === "running" ? doing : `Tried to ${plain}`;
  })();
  return { verb: toPerson ? `${verb} ${person}` : verb, subject, code };
}
