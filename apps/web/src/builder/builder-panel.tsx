"use client";

import type { Draft } from "../agents/draft/use-draft.ts";

export function BuilderPanel(_props: { draft: Draft }) {
  return null;
}
