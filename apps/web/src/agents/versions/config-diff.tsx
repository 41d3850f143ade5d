"use client";

import type { AgentConfig } from "@retinue/contracts";
import { diffArrays } from "diff";
import { ArrowRight } from "lucide-react";
import { ErrorNotice } from "../../ui/notice.tsx";
import { Skeleton } from "../../ui/skeleton.tsx";
import { FIELD_LABELS, type FieldName } from "../draft/fields.ts";
import { type Change, changesBetween } from "./changes.ts";
import { useNames } from "./use-names.ts";
import type { Piece } from "./word-diff.ts";
import { Marked, Words } from "./words.tsx";

type ConfigDiffProps = {
  /** Null: the agent is new. */
  before: AgentConfig | null;
  after: AgentConfig;
  /** The agent that they belong to, if the person edits it. */
  agentId?: string;
};

/** What differs, field by field. */
export function ConfigDiff({ before, after, agentId }: ConfigDiffProps) {
  const { names, isPending, failed } = useNames(before ? [before, after] : [after], agentId);
  if (failed) return <ErrorNotice error={failed.error} onRetry={failed.refetch} />;
  if (isPending) return <Skeleton className="h-16" />;
  const changes = changesBetween(before, after, names);
  if (changes.length === 0) {
    return <p className="rounded-lg border bg-card px-3 py-2.5 text-muted-foreground">Nothing differs.</p>;
  }
  return (
    <ul aria-label="Changes" className="@container divide-y rounded-lg border bg-card">
      {changes.map((change) => (
        <li key={change.field} className="grid gap-x-4 gap-y-1 px-3 py-2.5 @lg:grid-cols-[9rem_1fr]">
          <span className="font-medium text-muted-foreground">{labelOf(change.field)}</span>
          <div className="min-w-0 wrap-anywhere">
            <Difference {...change} />
          </div>
        </li>
      ))}
    </ul>
  );
}

/** In the editor these stand under a heading. */
function labelOf(field: FieldName): string {
  return field.startsWith("budget.") ? `Budget: ${FIELD_LABELS[field].toLowerCase()}` : FIELD_LABELS[field];
}

function Difference({ before, after }: Change) {
  if (JSON.stringify(before) === JSON.stringify(after)) {
    return (
      <span className="text-muted-foreground">It reads the same, but what it refers to has changed.</span>
    );
  }
  if (after.kind === "list")
    return <Items before={before?.kind === "list" ? before.items : []} after={after.items} />;
  const was = before && before.kind !== "list" ? before.text : "";
  if (after.kind === "text") return <Words before={was} after={after.text} />;
  return (
    <span className="flex flex-wrap items-center gap-1.5">
      {was && (
        <>
          <Marked kind="removed" text={was} />
          <ArrowRight className="size-3.5 text-muted-foreground" />
        </>
      )}
      <Marked kind="added" text={after.text} />
    </span>
  );
}

function Items({ before, after }: { before: string[]; after: string[] }) {
  const rows = diffArrays(before, after).flatMap(({ value, added, removed }) =>
    added || removed ? value.map((text): Piece => ({ kind: added ? "added" : "removed", text })) : [],
  );
  return rows.map((row, index) => (
    <div key={index} className="flex gap-1.5 py-px">
      <span aria-hidden className="w-2.5 shrink-0 text-muted-foreground">
        {row.kind === "added" ? "+" : "−"}
      </span>
      <span className="min-w-0">
        <Marked {...row} />
      </span>
    </div>
  ));
}
