import type { AgentRole } from "@retinue/contracts";

export const ROLE_NAMES: Record<AgentRole, string> = { user: "User", editor: "Editor", owner: "Owner" };
