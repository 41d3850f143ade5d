"use client";

import type { Draft } from "../agents/draft/use-draft.ts";

export function ApiTab(_props: { draft: Draft }) {
  return null;
}
