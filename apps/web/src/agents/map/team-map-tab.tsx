"use client";

import type { Draft } from "../draft/use-draft.ts";

export function TeamMapTab(_props: { draft: Draft }) {
  return null;
}
