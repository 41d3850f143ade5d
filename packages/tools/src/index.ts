export * from "./arguments.ts";
export type { Caller } from "./delegation/invoke-agent.ts";
export type { Kit } from "./kit.ts";
export { loadKits } from "./kits.ts";
export { sandboxTools } from "./sandbox/index.ts";
export { refuse, type Tool } from "./tool.ts";
export * from "./toolset.ts";
