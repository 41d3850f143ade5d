"use client";

import type { AgentConfig } from "@retinue/contracts";
import { diffArrays } from "diff";
import { ArrowRight } from "lucide-react";
import { useMemo, useState } from "react";
import { ErrorNotice } from "../../ui/notice.tsx";
import { Skeleton } from "../../ui/skeleton.tsx";
import { FIELD_LABELS, type FieldName } from "../draft/fields.ts";
import { type Change, changesBetween } from "./changes.ts";
import { useNames } from "./use-names.ts";
import { type Piece, wordDiff } from "./word-diff.ts";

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

function Marked({ kind, text }: Piece) {
  if (kind === "same") return text;
  // A line break alone would have nothing to colour.
  const shown = text.trim() ? text : text.replaceAll("\n", "↵\n");
  return kind === "added" ? (
    <ins className="rounded-xs bg-success/15 box-decoration-clone px-0.5 no-underline">{shown}</ins>
  ) : (
    <del className="rounded-xs bg-danger/10 box-decoration-clone px-0.5 text-danger">{shown}</del>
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

function Words({ before, after }: { before: string; after: string }) {
  const pieces = useMemo(() => wordDiff(before, after), [before, after]);
  return (
    <p className="whitespace-pre-wrap">
      {pieces.map((piece, index) =>
        piece.kind === "same" ? (
          <Unchanged key={index} text={piece.text} first={index === 0} last={index === pieces.length - 1} />
        ) : (
          <Marked key={index} {...piece} />
        ),
      )}
    </p>
  );
}

const CONTEXT_WORDS = 20;

/** A long stretch is folded down to the words next to a change. */
function Unchanged({ text, first, last }: { text: string; first: boolean; last: boolean }) {
  const [unfolded, setUnfolded] = useState(false);
  const words = text.split(/(?<=\s)(?=\S)/);
  const from = first ? 0 : CONTEXT_WORDS;
  const to = words.length - (last ? 0 : CONTEXT_WORDS);
  if (unfolded || to - from < CONTEXT_WORDS) return text;
  return (
    <>
      {words.slice(0, from).join("")}
      <button
        type="button"
        className="my-1 block rounded-sm bg-hover px-1.5 text-muted-foreground text-xs leading-5 hover:bg-selected"
        onClick={() => setUnfolded(true)}
      >
        Show {(to - from).toLocaleString("en")} unchanged words
      </button>
      {words.slice(to).join("")}
    </>
  );
}
