"use client";

import { ErrorNotice } from "../../ui/notice.tsx";
import { Skeleton } from "../../ui/skeleton.tsx";
import type { Draft } from "../draft/use-draft.ts";
import { ConfigDiff } from "./config-diff.tsx";
import { useVersionConfig } from "./use-versions.ts";

export type Side = number | "draft";

/** With no `from`, all that `to` sets. */
export function VersionDiff({ draft: { agent }, from, to }: { draft: Draft; from: Side | null; to: Side }) {
  const older = useVersionConfig(agent.id, from === "draft" ? null : from);
  const newer = useVersionConfig(agent.id, to === "draft" ? null : to);
  const failed = [older, newer].find(({ error }) => error);
  if (failed) return <ErrorNotice error={failed.error} onRetry={failed.refetch} />;
  const before = from === null ? null : from === "draft" ? agent : older.data;
  const after = to === "draft" ? agent : newer.data;
  if (before === undefined || !after) return <Skeleton className="h-16" />;
  return <ConfigDiff before={before} after={after} agentId={agent.id} />;
}
