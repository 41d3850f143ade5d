"use client";

import type { Draft } from "../draft/use-draft.ts";

export function StartersSection(_props: { draft: Draft }) {
  return null;
}
