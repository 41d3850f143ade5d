import { RetinueError } from "@retinue/contracts";
import type { Actor, Scope } from "./actor.ts";

type AgentIdentity = { id: string; workspaceId: string };

export type AgentAction = "use" | "edit" | "attach";

type Permission =
  | { to: AgentAction; agent: AgentIdentity }
  | {
      to:
        | "create agents"
        | "manage providers"
        | "manage the workspace"
        | "manage people"
        | "oversee the workspace";
    }
  | { to: "export the workspace" | "delete the workspace" | "change who owns the workspace" };

/** A worker knows no role, so it is refused whatever needs one. */
type Asker = Scope & Partial<Pick<Actor, "role">>;

/** The one place that decides who may do what. */
export function may(asker: Asker, permission: Permission): boolean {
  switch (permission.to) {
    case "use":
    case "edit":
    case "attach":
      return permission.agent.workspaceId === asker.workspaceId;
    case "create agents":
      return asker.role !== undefined;
    case "export the workspace":
    case "delete the workspace":
    case "change who owns the workspace":
      return asker.role === "owner";
    case "manage people":
    case "oversee the workspace":
    case "manage providers":
    case "manage the workspace":
      return asker.role === "owner" || asker.role === "admin";
  }
}

export function demand(asker: Asker, permission: Permission): void {
  if (may(asker, permission)) return;
  const action = "agent" in permission ? `${permission.to} this agent` : permission.to;
  throw new RetinueError("forbidden", `You may not ${action}. Ask an owner or admin of the workspace.`);
}
