import { z } from "zod";
import { Citation } from "./citation.ts";
import { FileRef } from "./files.ts";
import { ConnectionNeed } from "./integration.ts";
import { JsonObject, typedText } from "./text.ts";
import { Usage } from "./usage.ts";

export const EndStatus = z.enum(["completed", "error", "timeout", "cancelled"]);
export type EndStatus = z.infer<typeof EndStatus>;

export const RunStatus = z.enum(["queued", "running", "waiting", ...EndStatus.options]);
export type RunStatus = z.infer<typeof RunStatus>;

export function hasEnded(status: RunStatus): status is EndStatus {
  return status !== "queued" && status !== "running" && status !== "waiting";
}

/** `worker` and `researcher` are the built-in helpers. */
export const RunKind = z.enum(["root", "agent", "clone", "worker", "researcher"]);
export type RunKind = z.infer<typeof RunKind>;

/** Why a run ended as it did; `reason` says the same in words. */
export const ReasonCode = z.enum([
  "no_model",
  "model_failure",
  "empty_answer",
  "cut_answer",
  "invalid_output",
  "step_limit",
  "budget",
  "spending_limit",
  "time_limit",
  "stopped",
  "crashed",
  "handed_over",
  "routed",
]);
export type ReasonCode = z.infer<typeof ReasonCode>;

export const WaitKind = z.enum(["child", "approval", "question", "connection", "delay"]);
export type WaitKind = z.infer<typeof WaitKind>;

export const Run = z.object({
  id: z.string(),
  conversationId: z.string(),
  parentRunId: z.string().nullable(),
  kind: RunKind,
  agentId: z.string(),
  /** Below zero: the draft, at revision -agentVersion. */
  agentVersion: z.int(),
  name: z.string(),
  /** You may not read it, so its task, reason and result are empty. */
  withheld: z.boolean().optional(),
  task: z.string(),
  status: RunStatus,
  reason: z.string().nullable(),
  reasonCode: ReasonCode.nullable(),
  text: z.string(),
  output: z.unknown().optional(),
  files: z.array(FileRef),
  /** What its answer cites, and what its subagents cited. */
  citations: z.array(Citation),
  usage: Usage,
  /** With all descendants. */
  totalUsage: Usage,
  createdAt: z.iso.datetime(),
  endedAt: z.iso.datetime().nullable(),
  get children() {
    return z.array(Run);
  },
});
export type Run = z.infer<typeof Run>;

/** `test` is beside the editor or a rerun; `assist` drafts one text; `routing` is one try of a routing test. */
export const ConversationPurpose = z.enum(["chat", "test", "builder", "assist", "routing"]);
export type ConversationPurpose = z.infer<typeof ConversationPurpose>;

export const Conversation = z.object({
  id: z.string(),
  purpose: ConversationPurpose,
  /** Each message runs the agent's draft as it then is. */
  draft: z.boolean(),
  agentId: z.string(),
  agentName: z.string(),
  agentIcon: z.string(),
  /** Empty until the first message. */
  title: z.string(),
  /** No run or report is outstanding. */
  idle: z.boolean(),
  /** An approval, a question or a request to connect is open. */
  waitingOnYou: z.boolean(),
  /** An answer arrived after the person last looked. */
  unread: z.boolean(),
  /** Every person in the workspace may read it. */
  shared: z.boolean(),
  lastEventId: z.int(),
  updatedAt: z.iso.datetime(),
});
export type Conversation = z.infer<typeof Conversation>;

export const ConversationDetail = Conversation.extend({
  /** Whose chat it is. Anyone else can only read it. */
  person: z.object({ id: z.string(), name: z.string() }),
  /** Why its person can send nothing more: what became of its agent. Null for a reader. */
  closedBecause: z.enum(["deleted", "unpublished", "no_access"]).nullable(),
  /** The trigger of yours that started it. */
  trigger: z.object({ id: z.string(), name: z.string() }).optional(),
});
export type ConversationDetail = z.infer<typeof ConversationDetail>;

export const Message = z.object({
  id: z.string(),
  role: z.enum(["user", "assistant"]),
  text: z.string(),
  files: z.array(FileRef),
  citations: z.array(Citation),
  runId: z.string(),
  /** Of the run that answers. */
  status: RunStatus,
  reason: z.string().nullable(),
  createdAt: z.iso.datetime(),
});
export type Message = z.infer<typeof Message>;

/** `void`: its run was stopped first. */
export const ApprovalStatus = z.enum(["pending", "approved", "denied", "expired", "void"]);
export type ApprovalStatus = z.infer<typeof ApprovalStatus>;

export const QuestionStatus = z.enum(["pending", "answered", "expired", "void"]);
export type QuestionStatus = z.infer<typeof QuestionStatus>;

const waitOnPerson = {
  /** Of an approval or a question, also the id of the tool call. */
  id: z.string(),
  runId: z.string(),
  conversationId: z.string(),
  conversationTitle: z.string(),
  /** Agent names, from the root down to the one that asks. */
  path: z.array(z.string()),
  createdAt: z.iso.datetime(),
  expiresAt: z.iso.datetime(),
};

/** How an integration's tool is named to people. */
export const ToolLabel = z.object({ title: z.string(), integration: z.string() });
export type ToolLabel = z.infer<typeof ToolLabel>;

export const Approval = z.object({
  ...waitOnPerson,
  tool: z.string(),
  label: ToolLabel.optional(),
  arguments: JsonObject,
  status: ApprovalStatus,
});
export type Approval = z.infer<typeof Approval>;

export const Question = z.object({
  ...waitOnPerson,
  question: z.string(),
  options: z.array(z.string()),
  multiple: z.boolean(),
  status: QuestionStatus,
});
export type Question = z.infer<typeof Question>;

/** `done`: the call was tried again. `denied`: the person chose to go on without it. */
export const ConnectionRequestStatus = z.enum(["pending", "done", "denied", "expired", "void"]);
export type ConnectionRequestStatus = z.infer<typeof ConnectionRequestStatus>;

export const ConnectionRequest = z.object({
  ...waitOnPerson,
  ...ConnectionNeed.shape,
  callId: z.string(),
  status: ConnectionRequestStatus,
});
export type ConnectionRequest = z.infer<typeof ConnectionRequest>;

export const Decision = z.object({
  decision: z.enum(["approve", "deny"]),
  /** With `approve`: run the call with these instead. */
  arguments: JsonObject.optional(),
  /** With `deny`: the model reads it. */
  reason: typedText(2000).optional(),
  /** With `approve`: stop asking about this tool in this chat. */
  allowForChat: z.boolean().optional(),
});
export type Decision = z.infer<typeof Decision>;
