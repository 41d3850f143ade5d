import {
  type ChatEvent,
  type Citation,
  type EventOf,
  NO_USAGE,
  type ToolLabel,
  type Usage,
} from "@retinue/contracts";

type Body<Type extends ChatEvent["type"]> = Omit<EventOf<Type>, "type" | "runId" | "id" | "at">;

/** What one model call wrote. It is `open` while it streams. */
export type ReplyPart = {
  kind: "reply";
  id: string;
  purpose: "reply" | "summary";
  open: boolean;
  text: string;
  reasoning: string;
};

export type CallPart = {
  kind: "call";
  id: string;
  name: string;
  arguments: string;
  label?: ToolLabel;
  result?: Body<"tool.result">;
  childId?: string;
  /** The name of the agent that the person may not use. A retry gives the call a child all the same. */
  deniedAgent?: string;
  approval?: Body<"approval.settled"> | { status: "pending" };
  question?: Body<"question.settled"> | { status: "pending" };
  connection?: Body<"connection.settled"> | { status: "pending" };
};

export type NotePart = { kind: "note"; id: string } & Body<"note.sent">;

export type Part = ReplyPart | CallPart | NotePart;

export type Limit = Body<"limit.reached">;

/** A call that was denied for lack of access, and has not been retried. */
export type Denial = Body<"access.denied"> & { task: string };

export type RunView = Body<"run.created"> &
  Body<"run.status"> & {
    id: string;
    /** The server's time at which `workedMs` was true. */
    statusAtMs: number;
    parts: readonly Part[];
    childIds: readonly string[];
    /** Its own and, on a root, those of its whole tree. */
    limits: readonly Limit[];
    /** On a root, those of its whole tree. */
    denials: readonly Denial[];
    /** What it works without and, on a root, what its whole tree does. */
    unavailable: readonly string[];
    /** The person started its task afresh, as another run. */
    retried?: true;
    /** On a root, the retries in its whole tree. */
    retryIds?: readonly string[];
    usage: Usage;
    /** The scripted demo model spoke in it. */
    demo: boolean;
    /** Why its latest model call failed; null once one succeeds. */
    fault: { message: string; retryAtMs: number | null } | null;
  };

export type SentMessage = { id: string } & Omit<Body<"message.created">, "messageId">;

/** A root run with the message that it answers. One that answers background reports has none. */
export type Turn = { runId: string; messageId: string; message: SentMessage | null; afterRetries?: true };

type OpenApproval = { kind: "approval"; runId: string } & Body<"approval.requested">;
type OpenQuestion = { kind: "question"; runId: string } & Body<"question.asked">;
type OpenConnection = { kind: "connection"; runId: string } & Body<"connection.requested">;
type OpenWait = OpenApproval | OpenQuestion | OpenConnection;

/** Whatever an event leaves alone keeps its identity, so a component that selects it does not render again. */
export type ChatState = {
  lastEventId: number;
  turns: readonly Turn[];
  runs: ReadonlyMap<string, RunView>;
  /** Runs that have not ended, oldest first. */
  liveIds: readonly string[];
  waits: readonly OpenWait[];
  /** All that the chat's tools found, by the id under which it is cited. */
  sources: ReadonlyMap<string, Citation>;
  /** By message: how often one of its subagents ended without a result, or was retried. */
  setbacks: ReadonlyMap<string, number>;
  /** Which cap keeps subagents in the queue, while one does. */
  capMessage: string | null;
  /** All that the chat has spent, on replaced messages too. */
  usage: Usage;
};

export const EMPTY_CHAT: ChatState = {
  lastEventId: 0,
  turns: [],
  runs: new Map(),
  liveIds: [],
  waits: [],
  sources: new Map(),
  setbacks: new Map(),
  capMessage: null,
  usage: NO_USAGE,
};

export function liveSubagents({ liveIds, runs }: ChatState): RunView[] {
  return liveIds.flatMap((id) => runs.get(id) ?? []).filter((run) => run.parentRunId !== null);
}
