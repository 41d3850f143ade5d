"use client";

import type { Draft } from "../draft/use-draft.ts";

export function TestPanel(_props: { draft: Draft }) {
  return null;
}
