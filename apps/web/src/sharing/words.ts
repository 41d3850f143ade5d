import type { AgentRole } from "@retinue/contracts";

export const ROLE_NAMES: Record<AgentRole, string> = { user: "User", editor: "Editor", owner: "Owner" };

/** "A, B, and 3 more". `count` may exceed the names at hand. */
export function listNames(names: string[], { count = names.length, most = 3 } = {}): string {
  const shown = names.slice(0, most);
  const rest = count - shown.length;
  return new Intl.ListFormat("en").format(rest > 0 ? [...shown, `${rest} more`] : shown);
}
