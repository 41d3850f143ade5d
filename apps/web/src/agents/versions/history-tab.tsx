"use client";

import type { Draft } from "../draft/use-draft.ts";

export function HistoryTab(_props: { draft: Draft }) {
  return null;
}
