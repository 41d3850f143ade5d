import type { AgentConfig, SkillFile } from "@retinue/contracts";
import type { Scope } from "@retinue/workspace";
import type { Tool } from "./tool.ts";

/** What one kind of tool gives a run. */
export type Kit = {
  tools: Tool[];
  /** A section of the system prompt. It is left out if the run keeps none of the kit's tools. */
  guidance?: string;
  /** For the chat and the model: what the agent was set up with but has to do without, and why. */
  notices?: string[];
  skillFiles?: SkillFile[];
  /** Siblings share a kit. One whose tools remember anything makes a new set for each run here. */
  ownTools?(): Tool[];
};

export type KitRequest = {
  /** The person who chats, at every depth. */
  scope: Scope;
  agentId?: string;
  config: AgentConfig;
  conversationId: string;
  /** The integrations that a clone or helper keeps, by slug. Null: all. */
  toolScope: string[] | null;
  /** When the run was created, by the database's clock. */
  startedAt: Date;
};

/** It is called each time a worker takes up a run, so with nothing attached it does no I/O. */
export type KitLoader = (request: KitRequest) => Promise<Kit>;
