"use client";

import type { Draft } from "../agents/draft/use-draft.ts";

export function ActivityTab(_props: { draft: Draft }) {
  return null;
}
