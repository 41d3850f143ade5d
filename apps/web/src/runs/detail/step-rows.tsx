import type { ChildRun, RunDetail, RunStatus, RunStep } from "@retinue/contracts";
import clsx from "clsx";
import { Info, TriangleAlert } from "lucide-react";
import { memo, useEffect, useRef } from "react";
import { tabWorkspace } from "../../api/tab-workspace.ts";
import { Note } from "../../chat/steps/step-list.tsx";
import { useChatStore, useFold } from "../../chat/stream/use-chat.ts";
import { CopyButton } from "../../ui/copy-button.tsx";
import { ErrorNotice, Notice } from "../../ui/notice.tsx";
import { CallStep, Delegation, Waits } from "./call-step.tsx";
import { ModelStep } from "./model-step.tsx";
import { Part } from "./part.tsx";
import { useWholeStep } from "./use-run-detail.ts";
import { timeBetween } from "./wording.ts";

type StepRowsProps = { run: RunDetail; stepId: string | null; onSelect(runId: string): void };

export function StepRows({ run, stepId, onSelect }: StepRowsProps) {
  const children = new Map(run.children.map((child) => [child.id, child]));
  const childIdOf = (step: RunStep) => (step.kind === "call" && step.childRunId) || "";
  const called = new Set(run.steps.map(childIdOf));
  const others = run.children.filter(({ id }) => !called.has(id));
  return (
    <div className="@container flex flex-col gap-4">
      <Part title="Steps">
        {stepId !== null && !run.steps.some(({ id }) => id === stepId) && (
          <Notice>The link names a step that this run does not have.</Notice>
        )}
        {run.steps.length === 0 && (
          <p className="text-muted-foreground">
            {run.endedAt ? "It ended before its first step." : "Nothing yet."}
          </p>
        )}
        <ol className="[--step-aside:5.25rem]">
          {run.steps.map((step) => (
            <StepRow
              key={step.id}
              runId={run.id}
              runStatus={run.status}
              step={step}
              child={children.get(childIdOf(step))}
              linked={step.id === stepId}
              onSelect={onSelect}
            />
          ))}
        </ol>
      </Part>
      {others.length > 0 && (
        <Part title="Started later">
          {others.map((child) => (
            <Delegation key={child.id} child={child} onSelect={onSelect} />
          ))}
        </Part>
      )}
    </div>
  );
}

function linkTo(runId: string, step: string): string {
  const workspace = tabWorkspace();
  return `${location.origin}/runs/${runId}?${new URLSearchParams({ step, ...(workspace && { workspace }) })}`;
}

type StepRowProps = {
  runId: string;
  runStatus: RunStatus;
  step: RunStep;
  child: ChildRun | undefined;
  linked: boolean;
  onSelect(runId: string): void;
};

/** A fetch keeps the identity of steps that did not change, so only the rows with news render again. */
const StepRow = memo(function StepRow({ runId, step, linked, ...rest }: StepRowProps) {
  const store = useChatStore();
  const row = useRef<HTMLLIElement>(null);
  const [open] = useFold(step.id);
  const { whole, loading, error, refetch } = useWholeStep(runId, step, open);
  const lasts = step.kind === "model" || step.kind === "call";

  useEffect(() => {
    if (!linked) return;
    store.setFold(step.id, true);
    // After it has opened, so that there is room below to bring it to the top.
    const frame = requestAnimationFrame(() => row.current?.scrollIntoView({ block: "start" }));
    return () => cancelAnimationFrame(frame);
  }, [linked, store, step.id]);

  return (
    <li
      ref={row}
      aria-current={linked || undefined}
      aria-busy={loading}
      className={clsx(
        "relative -mx-2 scroll-mt-12 rounded-md px-2",
        linked && "bg-link/5",
        !lasts && "pr-10",
      )}
    >
      <StepBody step={whole} {...rest} />
      {step.kind === "call" && <Waits step={step} />}
      {loading && <p className="mb-1 ml-7 text-muted-foreground text-xs">Loading the rest…</p>}
      {error && <ErrorNotice error={error} onRetry={refetch} className="mb-1 ml-7" />}
      <span className="pointer-events-none absolute top-0 right-1 flex h-7 items-center gap-1 text-muted-foreground text-xs tabular-nums">
        {lasts && step.endedAt && timeBetween(step.startedAt, step.endedAt)}
        <CopyButton
          link
          text={linkTo(runId, step.id)}
          label="Copy link to this step"
          className="pointer-events-auto"
        />
      </span>
    </li>
  );
});

function StepBody({ step, child, runStatus, onSelect }: Omit<StepRowProps, "runId" | "linked">) {
  switch (step.kind) {
    case "model":
      return <ModelStep step={step} />;
    case "call":
      return child ? (
        <Delegation step={step} child={child} onSelect={onSelect} />
      ) : (
        <CallStep step={step} runStatus={runStatus} />
      );
    case "note":
      return <Note note={step} />;
    case "notice": {
      const warns = step.about === "limit" || step.about === "unavailable";
      const Icon = warns ? TriangleAlert : Info;
      return (
        <p className="flex gap-2 py-1 text-muted-foreground wrap-anywhere">
          <span className="grid size-5 shrink-0 place-items-center">
            <Icon className={clsx("size-3.5!", warns && "text-warning")} />
          </span>
          {step.text}
        </p>
      );
    }
  }
}
