export { referenceCommand, startReferenceServer } from "./reference.ts";
export { type McpCall, type McpServerOptions, type McpTool, startMcpServer } from "./server.ts";
