import { oc } from "@orpc/contract";
import { z } from "zod";
import { RunStatus } from "../run.ts";
import { typedText } from "../text.ts";
import { Usage } from "../usage.ts";
import { ById } from "./paging.ts";

/** `retry` is the delay before a model is asked again, or the time until a lost worker is missed. */
export const TracePartKind = z.enum(["queued", "model", "tool", "person", "subagents", "retry"]);
export type TracePartKind = z.infer<typeof TracePartKind>;

export const TracePart = z.object({ kind: TracePartKind, durationMs: z.int() });
export type TracePart = z.infer<typeof TracePart>;

/** Both count from the start of the tree. */
export const TraceSpan = z.object({ startMs: z.int(), endMs: z.int() });
export type TraceSpan = z.infer<typeof TraceSpan>;

export const TraceRun = TraceSpan.extend({
  id: z.string(),
  /** Null for the top of the tree. */
  parentRunId: z.string().nullable(),
  name: z.string(),
  icon: z.string(),
  /** Its first words. Empty if you may not see it. */
  task: z.string(),
  status: RunStatus,
  /** What it is spending time on now. Null once it has ended. */
  doing: TracePartKind.nullable(),
  /** It was started in the background. */
  background: z.boolean(),
  /** It takes up the task of a subagent that failed. */
  isRetry: z.boolean(),
  /** One after another from `startMs`, up to `endMs`, which for a live run is now. */
  parts: z.array(TracePart),
  /** When the critical path goes through this run itself. */
  critical: z.array(TraceSpan),
  /** Model and tool calls that failed, of those that you may see. */
  failedSteps: z.int(),
  usage: Usage,
  /** With all descendants. */
  totalUsage: Usage,
});
export type TraceRun = z.infer<typeof TraceRun>;

/** A run, or one of its steps by its attempt id or call id. */
export const TracePlace = z.object({ runId: z.string(), stepId: z.string().nullable() });
export type TracePlace = z.infer<typeof TracePlace>;

export const Trace = z.object({
  /** Null if you come as an agent's editor, and cannot read the chat. */
  chat: z.object({ id: z.string(), title: z.string() }).nullable(),
  /** The root runs of the same message, this tree's included: its answer, and those to reports. */
  rootRunIds: z.array(z.string()),
  startedAt: z.iso.datetime(),
  /** Until its last run ended, background work included, or until now. */
  durationMs: z.int(),
  live: z.boolean(),
  /** The latest event of any of its runs. */
  lastEventId: z.int(),
  firstError: TracePlace.nullable(),
  /** In the order in which they were created, so the top comes first. */
  runs: z.array(TraceRun),
});
export type Trace = z.infer<typeof Trace>;

export const TraceMatch = TracePlace.extend({
  in: z.enum(["name", "task", "result", "model_call", "tool_call", "tool_result", "note"]),
  excerpt: z.string(),
});
export type TraceMatch = z.infer<typeof TraceMatch>;

export const trace = {
  get: oc
    .route({ method: "GET", path: "/runs/{id}/trace", summary: "Read a run's whole tree, with its timing" })
    .input(ById)
    .output(Trace),
  search: oc
    .route({ method: "GET", path: "/runs/{id}/trace/search", summary: "Search within a run's whole tree" })
    .input(ById.extend({ search: typedText(200).trim().min(1, "Type what to search for.") }))
    .output(z.object({ matches: z.array(TraceMatch), truncated: z.boolean() })),
};
