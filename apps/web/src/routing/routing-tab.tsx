"use client";

import type { Draft } from "../agents/draft/use-draft.ts";

export function RoutingTab(_props: { draft: Draft }) {
  return null;
}
