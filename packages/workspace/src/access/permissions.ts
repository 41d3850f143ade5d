import { type AgentRole, RetinueError } from "@retinue/contracts";
import type { Actor, Person, Scope } from "./actor.ts";

/** `role` is the asker's highest, as `roleOn` reads it. */
type AgentAccess = { role: AgentRole | null };

export type AgentAction =
  "use" | "edit" | "attach" | "delete" | "add users to" | "change access to" | "decide requests for";

type Permission =
  | { to: AgentAction; agent: AgentAccess }
  /** An integration, a skill or a collection. */
  | { to: "change this"; item: { authorId: string } }
  | { to: "change" | "revoke"; connection: { userId: string; shared: boolean } }
  | {
      to:
        | "create agents"
        | "add to the library"
        | "request access"
        | "see who is in the workspace"
        | "see the providers"
        | "manage your own keys"
        | "manage providers"
        | "manage the workspace"
        | "manage people"
        | "oversee the workspace";
    }
  | { to: "export the workspace" | "delete the workspace" | "change who owns the workspace" };

/** A worker knows no role, so it is refused whatever needs one. */
type Asker = Scope & Partial<Pick<Actor, "role" | "service">>;

/** The one place that decides who may do what. */
export function may(asker: Asker, permission: Permission): boolean {
  switch (permission.to) {
    case "use":
      return permission.agent.role !== null;
    case "edit":
    case "attach":
      return permission.agent.role === "editor" || permission.agent.role === "owner";
    case "delete":
    case "decide requests for":
      return permission.agent.role === "owner";
    case "add users to":
      return may(asker, { ...permission, to: "edit" }) || may(asker, { to: "oversee the workspace" });
    case "change access to":
      return permission.agent.role === "owner" || may(asker, { to: "oversee the workspace" });
    case "change":
      return permission.connection.userId === asker.userId;
    case "revoke":
      return (
        permission.connection.userId === asker.userId ||
        (permission.connection.shared && may(asker, { to: "manage the workspace" }))
      );
    case "change this":
      return permission.item.authorId === asker.userId || may(asker, { to: "manage the workspace" });
    case "add to the library":
    case "create agents":
    case "request access":
    case "see who is in the workspace":
    case "see the providers":
    case "manage your own keys":
      return asker.role !== undefined && !asker.service;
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

/** An account spans workspaces, so it is out of a key's reach. */
export function refuseKey({ key }: Person, action: string): void {
  if (key) throw new RetinueError("forbidden", `A key acts only in its own workspace. Sign in to ${action}.`);
}

export function demand(asker: Asker, permission: Permission): void {
  if (may(asker, permission)) return;
  if ("agent" in permission) {
    throw new RetinueError("forbidden", `You may not ${permission.to} this agent. Ask one of its owners.`);
  }
  if ("connection" in permission) {
    throw new RetinueError("forbidden", `You may not ${permission.to} this connection. Ask its owner.`);
  }
  if ("item" in permission) {
    throw new RetinueError("forbidden", "You may not change this. Ask its author, or an admin.");
  }
  throw new RetinueError(
    "forbidden",
    `You may not ${permission.to}. Ask an owner or admin of the workspace.`,
  );
}
