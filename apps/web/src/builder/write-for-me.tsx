"use client";

import type { Draft } from "../agents/draft/use-draft.ts";

export function WriteForMe(_props: { draft: Draft; what: "description" | "delegation" }) {
  return null;
}
