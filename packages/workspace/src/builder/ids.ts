import { createHash } from "node:crypto";
import type { Scope } from "../access/actor.ts";

const BUILT_IN = ["builder", "writer"] as const;
export type BuiltIn = (typeof BUILT_IN)[number];

/** Derived, so that it is known without a query, and the primary key keeps two first uses from making two. */
export function builtInId({ workspaceId }: Scope, which: BuiltIn): string {
  return createHash("sha256").update(`${workspaceId}/built-in/${which}`).digest("hex").slice(0, 24);
}

export function isBuiltIn(scope: Scope, agentId: string): boolean {
  return BUILT_IN.some((which) => builtInId(scope, which) === agentId);
}
