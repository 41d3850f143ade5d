import { hasEnded } from "@retinue/contracts";
import { useMemo } from "react";
import { Notice } from "../../ui/notice.tsx";
import { LinkableFiles, Markdown } from "../markdown/markdown.tsx";
import type { ChatState, RunView } from "../state/chat-state.ts";
import { StepList } from "../steps/step-list.tsx";
import { useChatStore } from "../stream/use-chat.ts";
import { phaseOf } from "../subagents/phase.ts";
import { PhaseIcon, RetryCountdown } from "../subagents/run-state.tsx";
import { blocksOf } from "./blocks.ts";
import { RunProducts } from "./run-products.tsx";

/** Root runs share one sandbox, so an answer can also name a file from before it. Latest first. */
function earlierFiles({ turns, runs }: ChatState, runId: string) {
  const upToRun = turns.slice(0, turns.findIndex((turn) => turn.runId === runId) + 1);
  return upToRun
    .reverse()
    .flatMap((turn) => [...(runs.get(turn.runId)?.files ?? []), ...(turn.message?.files ?? [])]);
}

/** All that a run has said and done. The chat and the activity panel both draw runs with it. */
export function RunBody({ run, textClass }: { run: RunView; textClass?: string }) {
  const store = useChatStore();
  const { id, files } = run;
  const linkable = useMemo(() => [...(files ?? []), ...earlierFiles(store.state, id)], [store, id, files]);
  return (
    <LinkableFiles value={linkable}>
      {run.unavailable.map((message) => (
        <Notice key={message} tone="warning">
          {message}
        </Notice>
      ))}
      {blocksOf(run).map((block) =>
        block.kind === "text" ? (
          <Markdown key={block.id} text={block.text} streaming={block.streaming} className={textClass} />
        ) : (
          <StepList key={block.id} run={run} steps={block.steps} />
        ),
      )}
      {!hasEnded(run.status) && <Progress run={run} />}
      <RunProducts run={run} />
    </LinkableFiles>
  );
}

/** Fills the silences: while text streams or a step runs, that is the sign of life. */
function Progress({ run }: { run: RunView }) {
  const last = run.parts.findLast((part) => part.kind !== "note");
  const writing = last?.kind === "reply" && last.open && (last.text !== "" || last.reasoning !== "");
  if (writing) return null;
  if (run.fault) {
    return (
      <Notice tone="warning">
        {run.fault.message}{" "}
        <span aria-live="off" className="whitespace-nowrap text-muted-foreground tabular-nums">
          <RetryCountdown atMs={run.fault.retryAtMs ?? 0} />
        </span>
      </Notice>
    );
  }
  if (run.status === "waiting" || (last?.kind === "call" && !last.result && !last.childId)) return null;
  return (
    <p className="flex h-7 items-center gap-2 text-muted-foreground">
      <span className="grid size-5 place-items-center">
        <PhaseIcon phase={phaseOf(run)} />
      </span>
      {run.status === "queued" ? "Queued" : "Working…"}
    </p>
  );
}
