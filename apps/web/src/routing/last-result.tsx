"use client";

import type { Draft } from "../agents/draft/use-draft.ts";

export function LastRoutingResult(_props: { draft: Draft; onLeave?(): void }) {
  return null;
}
