import { type AgentConfig, AgentPatch, JsonObject } from "@retinue/contracts";

type Group = "delegation" | "budget" | "modelSettings";

/** The unit of editing: what is checked, saved and compared on its own. */
export type FieldName =
  Exclude<keyof AgentConfig, Group> | { [Key in Group]: `${Key}.${keyof AgentConfig[Key] & string}` }[Group];

export type FieldValue<Name extends FieldName> = Name extends `${infer Key extends Group}.${infer Inner}`
  ? AgentConfig[Key][Inner & keyof AgentConfig[Key]]
  : AgentConfig[Name & keyof AgentConfig];

export function readField(config: AgentConfig, name: FieldName): unknown {
  return name.split(".").reduce<unknown>((holder, key) => JsonObject.parse(holder)[key], config);
}

/** Equal for equal values, in whatever order their keys were written. */
export function fingerprint(config: AgentConfig, name: FieldName): string {
  return JSON.stringify(readField(config, name), (_key, value: unknown) =>
    typeof value === "object" && value !== null && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
}

/** The patch that sets one field, checked as the server will check it. */
export function checkField(name: FieldName, value: unknown) {
  return AgentPatch.safeParse(name.split(".").reduceRight((inner, key) => ({ [key]: inner }), value));
}

export const FIELD_LABELS: Record<FieldName, string> = {
  name: "Name",
  icon: "Icon",
  description: "Description",
  instructions: "Instructions",
  model: "Model",
  fallbackModel: "Fallback model",
  "modelSettings.temperature": "Temperature",
  "modelSettings.maxOutputTokens": "Output limit",
  "modelSettings.reasoningEffort": "Reasoning effort",
  maxSteps: "Step limit",
  approvals: "Tools",
  integrations: "Integrations",
  webTools: "Web and images",
  skills: "Skills",
  knowledge: "Knowledge",
  callable: "Other agents can hand work to this agent",
  askAsSubagent: "Can ask you questions as a subagent",
  starters: "Conversation starters",
  chain: "Stages",
  inputSchema: "Input schema",
  outputSchema: "Output schema",
  "budget.tokens": "Tokens",
  "budget.toolCalls": "Tool calls",
  "budget.costUsd": "Cost",
  "delegation.mode": "Let this agent call other agents",
  "delegation.agents": "Subagents",
  "delegation.onNoAccess": "If someone lacks access to a subagent",
  "delegation.self": "Allow self-spawn",
  "delegation.helpers": "Built-in helpers",
  "delegation.background": "Work in the background",
  "delegation.shareConversation": "Share the conversation",
  "delegation.shareChatFiles": "Share the chat's files",
  "delegation.maxDepth": "Depth",
  "delegation.maxParallel": "Subagents at once",
  "delegation.timeoutSeconds": "Time limit",
};

export const FIELD_NAMES = Object.keys(FIELD_LABELS).filter(
  (name): name is FieldName => name in FIELD_LABELS,
);

export function listFields(names: FieldName[]): string {
  return new Intl.ListFormat("en").format(names.map((name) => `“${FIELD_LABELS[name]}”`));
}
