"use client";

import type { AgentConfig } from "@retinue/contracts";

export function ConfigDiff(_props: { before: AgentConfig | null; after: AgentConfig }) {
  return null;
}
