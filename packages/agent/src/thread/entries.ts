import type {
  Citation,
  FileChange,
  ImageRef,
  JsonObject,
  ModelOrigin,
  ModelReply,
  RunKind,
  Usage,
} from "@retinue/contracts";

/** `text` is for the model; `details` is for the chat. */
export type ToolResult = {
  ok: boolean;
  text: string;
  details?: JsonObject;
  images?: ImageRef[];
  /** What `text` offers to be cited, each under its mark. */
  sources?: Citation[];
  /** A model call that the tool made itself. It goes into the ledger. */
  spent?: { providerId: string; model: string; usage: Usage };
};

export type SubagentKind = Exclude<RunKind, "root">;

/** A subagent that this thread started, and so may follow up with. */
export type SubagentRef = {
  runId: string;
  threadId: string;
  kind: SubagentKind;
  agentId: string;
  name: string;
  toolScope: string[] | null;
  neverBegan?: true;
};

type Content = {
  text: string;
  images?: ImageRef[];
  changes?: FileChange[];
  subagent?: SubagentRef;
  sources?: Citation[];
};

export type InputEntry = Content & {
  type: "input";
  source: "message" | "task" | "report" | "note" | "notice";
};
export type ReplyEntry = ModelReply & { type: "reply"; origin: ModelOrigin };
export type ResultEntry = Content & { type: "result"; callId: string };

export type EntryBody =
  | InputEntry
  | ReplyEntry
  /** The person allowed a call, perhaps with other arguments. */
  | { type: "approved"; callId: string; arguments?: JsonObject }
  /** Stored before a call acts, so that after a crash we know that it may have. */
  | { type: "started"; callId: string }
  /** It turned back for want of a connection before it acted, so it may start again. */
  | { type: "released"; callId: string }
  | ResultEntry
  /** Stands in for the messages whose position is below `before`. */
  | { type: "summary"; text: string; before: number };

export type Entry = EntryBody & {
  position: number;
  runId: string;
  /** In the thread that a chat's roots share: the name of the agent whose turn it was, if not the reader's. */
  otherAgent?: string;
};

/** An agent's history in one chat. Only the worker that holds its current run appends to it. */
export type Thread = readonly Entry[];
