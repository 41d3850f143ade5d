"use client";

import type { Draft } from "../draft/use-draft.ts";

export function SetUpChecks(_props: { draft: Draft; onLeave?(): void }) {
  return null;
}
