"use client";

import type { Draft } from "../agents/draft/use-draft.ts";

export function ChainSection(_props: { draft: Draft }) {
  return null;
}
