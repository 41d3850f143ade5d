import { createHash } from "node:crypto";

/** The demo's rows have derived ids, so their primary keys keep a second install from making copies. */
function demoId(workspaceId: string, part: string): string {
  return createHash("sha256").update(`${workspaceId}/${part}`).digest("hex").slice(0, 24);
}

export function demoProviderId(workspaceId: string): string {
  return demoId(workspaceId, "provider");
}

export function demoAgentId(workspaceId: string, parts: (string | number)[]): string {
  return demoId(workspaceId, `agent/${parts.join("/")}`);
}
