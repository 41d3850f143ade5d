"use client";

import type { RunDetail as Detail } from "@retinue/contracts";
import { useCallback, useEffect, useMemo, useRef, useState } from "react";
import { hasCode } from "../../api/client.ts";
import { useMe } from "../../api/me.ts";
import { CitableSources } from "../../chat/citations/source-chip.tsx";
import { LinkableFiles } from "../../chat/markdown/markdown.tsx";
import { ChatStore } from "../../chat/stream/chat-store.ts";
import { ChatContext } from "../../chat/stream/use-chat.ts";
import { ViewerContext } from "../../chat/viewer.ts";
import { ErrorNotice } from "../../ui/notice.tsx";
import { Skeleton } from "../../ui/skeleton.tsx";
import { RunFacts, RunHeader, RunNotices, RunResult, RunTask } from "./run-summary.tsx";
import { StepRows } from "./step-rows.tsx";
import { useRunDetail } from "./use-run-detail.ts";

type RunDetailProps = {
  runId: string;
  stepId: string | null;
  /** Changes whenever the tree has news. */
  lastEventId: number;
  onSelect(runId: string, stepId?: string): void;
};

export function RunDetail({ runId, stepId, lastEventId, onSelect }: RunDetailProps) {
  const { data: run, error, refetch } = useRunDetail(runId, lastEventId);
  // The chat's steps keep their folds in a store. This one keeps nothing else, and follows no stream.
  const [folds] = useState(() => new ChatStore(""));
  // Rows render again when this changes, and the page gives a new one each time.
  const latestSelect = useRef(onSelect);
  useEffect(() => {
    latestSelect.current = onSelect;
  });
  const select = useCallback((id: string) => latestSelect.current(id), []);

  if (error && (!run || hasCode(error, "not_found"))) return <ErrorNotice error={error} onRetry={refetch} />;
  if (!run) return <Skeleton className="h-64" />;
  return (
    <ChatContext value={folds}>
      {error && <ErrorNotice error={error} onRetry={refetch} className="mb-4" />}
      <Loaded key={run.id} run={run} stepId={stepId} onSelect={select} />
    </ChatContext>
  );
}

function Loaded({
  run,
  stepId,
  onSelect,
}: {
  run: Detail;
  stepId: string | null;
  onSelect(id: string): void;
}) {
  const { steps, citations, files, inputFiles, person } = run;
  const owns = useMe().user.id === person.id;
  const viewer = useMemo(
    () => ({ owns, canSend: false, person: owns ? "you" : person.name }),
    [owns, person],
  );
  const linkable = useMemo(() => [...files, ...inputFiles], [files, inputFiles]);
  const sources = useMemo(() => {
    const found = steps.flatMap((step) => (step.kind === "call" && step.result?.sources) || []);
    return new Map([...found, ...citations].map((source) => [source.id, source]));
  }, [steps, citations]);
  return (
    <ViewerContext value={viewer}>
      <CitableSources value={sources}>
        <LinkableFiles value={linkable}>
          <article aria-label={`Run of ${run.name}`} className="flex min-w-0 flex-col gap-4 text-sm">
            <RunHeader run={run} />
            <RunNotices run={run} />
            <RunFacts run={run} onSelect={onSelect} />
            <RunTask run={run} />
            <RunResult run={run} />
            <StepRows run={run} stepId={stepId} onSelect={onSelect} />
          </article>
        </LinkableFiles>
      </CitableSources>
    </ViewerContext>
  );
}
