"use client";

import type { Draft } from "../draft/use-draft.ts";

export function ModelView(_props: { draft: Draft }) {
  return null;
}
