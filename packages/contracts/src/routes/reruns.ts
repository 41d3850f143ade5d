import { oc } from "@orpc/contract";
import { z } from "zod";
import { ModelRef } from "../agent.ts";
import { FileRef } from "../files.ts";
import { LIMITS } from "../limits.ts";
import { RunKind, RunStatus, ToolLabel } from "../run.ts";
import { typedText } from "../text.ts";
import { Usage } from "../usage.ts";
import { ById } from "./paging.ts";

export const EARLIER_RERUNS_LISTED = 20;

export const NewRerun = z.strictObject({
  /** On the agent's draft instead of its published version. For its editors. */
  draft: z.boolean().default(false),
  /** In place of the agent's own. */
  model: ModelRef.optional(),
  /** In place of the original's. The files stay. */
  task: typedText(LIMITS.messageChars)
    .refine((task) => task.trim() !== "", "Write a task, or leave it out to keep the original's.")
    .optional(),
});
export type NewRerun = z.infer<typeof NewRerun>;

export const RerunSource = z.object({
  agentId: z.string(),
  name: z.string(),
  /** How the agent works in a rerun. */
  kind: RunKind,
  task: z.string(),
  /** Why this run cannot be repeated, if it cannot. */
  refusal: z.string().nullable(),
  /** It is itself a rerun of yours, and so has a comparison. */
  isRerun: z.boolean(),
  /** Your latest reruns of it, latest first. */
  earlier: z.array(
    z.object({
      runId: z.string(),
      agentVersion: z.int(),
      model: ModelRef.nullable(),
      taskEdited: z.boolean(),
      status: RunStatus,
      createdAt: z.iso.datetime(),
    }),
  ),
});
export type RerunSource = z.infer<typeof RerunSource>;

/** What the original was given, and the person who reruns it may not see. */
export const Withheld = z.enum(["earlier_turns", "parent_conversation", "chat_files", "siblings"]);
export type Withheld = z.infer<typeof Withheld>;

export const ComparedStep = z.object({
  callId: z.string(),
  name: z.string(),
  label: ToolLabel.optional(),
  arguments: z.string(),
  /** `open` has no result: it is under way or waits, or its run ended first. */
  outcome: z.enum(["done", "failed", "denied", "open"]),
});
export type ComparedStep = z.infer<typeof ComparedStep>;

export const ComparedRun = z.object({
  id: z.string(),
  /** Below zero: the draft, at revision -agentVersion. */
  agentVersion: z.int(),
  /** Those that it called. */
  models: z.array(z.string()),
  task: z.string(),
  status: RunStatus,
  reason: z.string().nullable(),
  text: z.string(),
  output: z.unknown().optional(),
  /** Its tool calls. */
  steps: z.array(ComparedStep),
  /** From its creation to its end, or until now. */
  durationMs: z.int(),
  /** Without the time in queues and waits. */
  workedMs: z.int(),
  /** With all descendants. */
  totalUsage: Usage,
});
export type ComparedRun = z.infer<typeof ComparedRun>;

export const ComparedFile = z.object({
  name: z.string(),
  /** By the SHA-256 of its bytes. */
  change: z.enum(["added", "removed", "changed", "same"]),
  original: FileRef.nullable(),
  rerun: FileRef.nullable(),
});
export type ComparedFile = z.infer<typeof ComparedFile>;

export const Comparison = z.object({
  /** The rerun's test chat. */
  conversationId: z.string(),
  agentId: z.string(),
  name: z.string(),
  kind: RunKind,
  /** The one that was chosen in place of the agent's own. */
  model: ModelRef.nullable(),
  withheld: z.array(Withheld),
  /** Null once its chat is deleted, or you may no longer see it. */
  original: ComparedRun.nullable(),
  rerun: ComparedRun,
  /** What the two made, by name. */
  files: z.array(ComparedFile),
});
export type Comparison = z.infer<typeof Comparison>;

export const reruns = {
  start: oc
    .route({
      method: "POST",
      path: "/runs/{id}/rerun",
      summary: "Run the same task and files again, alone, in a new test chat",
    })
    .input(NewRerun.extend(ById.shape))
    .output(z.object({ runId: z.string() })),
  source: oc
    .route({
      method: "GET",
      path: "/runs/{id}/rerun",
      summary: "Get what a rerun would start from, and your earlier reruns",
    })
    .input(ById)
    .output(RerunSource),
  compare: oc
    .route({ method: "GET", path: "/runs/{id}/comparison", summary: "Compare your rerun with its original" })
    .input(ById)
    .output(Comparison),
};
