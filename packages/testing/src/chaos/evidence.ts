import type { ChatEvent, StoredEvent } from "@retinue/contracts";
import type { FaultKind, ModelFault, Options } from "./plan.ts";
import type { Role } from "./workload.ts";

// All times are milliseconds on the clock that the machine's processes share.

/** One request, as the model server saw it. */
export type ModelCall = {
  serial: number;
  chat: number;
  role: Role;
  step: number;
  worker: number;
  startedAt: number;
  endedAt: number | null;
  /** `sent` is a whole reply, and `dropped` one whose worker hung up first. */
  outcome: "open" | "sent" | "dropped" | ModelFault;
  /** As far as it was sent. */
  text: string;
};

/** One chat, as its client saw it. */
export type SeenChat = {
  chat: number;
  conversationId: string | null;
  /** What each connection to its event stream carried. */
  streams: ChatEvent[][];
  /** The hashes of its downloads, by name. */
  files: Record<string, string>;
  /** Why its client did not get to the end. */
  failure: string | null;
};

/** The database at the end. */
export type Stored = {
  /** By conversation. */
  events: Record<string, StoredEvent[]>;
  runs: { id: string; conversationId: string; task: string; status: string; reason: string | null }[];
  ledger: { runId: string; outcome: string }[];
  /** Counts of what has to be gone when all chats are idle. */
  leftovers: Record<string, number>;
};

export type Strike = {
  kind: FaultKind;
  at: number;
  /** The worker that it killed or froze. */
  worker: number | null;
  /** The runs that a worker held, or that had a job, just before. */
  activeRunIds: string[];
  /** Requests that the model and the payment server had not finished answering. */
  inFlight: { modelCalls: number; payments: number };
};

export type Evidence = {
  options: Options;
  calls: ModelCall[];
  /** Requests that the model server found malformed. */
  refusals: string[];
  /** The chat of each request to the payment server. */
  payments: number[];
  chats: SeenChat[];
  stored: Stored;
  strikes: Strike[];
};
