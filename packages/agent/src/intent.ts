import type { ConnectionNeed, ModelRef, StoredFile } from "@retinue/contracts";
import type { AgentVersion } from "./setup.ts";
import type { SubagentKind } from "./thread/entries.ts";

export type DelegateIntent = {
  intent: "delegate";
  kind: SubagentKind;
  agent: AgentVersion;
  model: ModelRef | null;
  task: string;
  files: Omit<StoredFile, "id">[];
  background: boolean;
  toolScope: string[] | null;
  shareConversation: boolean;
  shareChatFiles: boolean;
  /** Whether the person in the chat may use the agent. If not, the call is kept for them to retry. */
  accessible: boolean;
  /** The thread of the subagent that this follows up with. */
  threadId: string | null;
};

/** What a tool asks the engine to do, under the chat's lock. */
export type Intent =
  | DelegateIntent
  /** The call has done nothing yet. It is made again once the person has connected. */
  | ({ intent: "connect"; isStillNeeded(): Promise<boolean> } & ConnectionNeed)
  | { intent: "check_subagents" }
  | { intent: "message_subagent"; runId: string; message: string }
  | { intent: "stop_subagent"; runId: string }
  | { intent: "broadcast"; message: string }
  | { intent: "ask"; question: string; options: string[]; multiple: boolean };
