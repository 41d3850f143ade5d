import { useMemo } from "react";
import type { CallPart, RunView } from "../state/chat-state.ts";
import { DelegationStep } from "../steps/delegation-step.tsx";
import { useRun } from "../stream/use-chat.ts";

/** Under an answer, the retries of its subagents at any depth. */
export function RetriedSteps({ run: { retryIds } }: { run: RunView }) {
  if (!retryIds) return null;
  return (
    <section aria-label="Retries" className="@container">
      <h3 className="text-muted-foreground text-xs">Retries</h3>
      {retryIds.map((id) => (
        <RetriedStep key={id} runId={id} />
      ))}
    </section>
  );
}

function RetriedStep({ runId }: { runId: string }) {
  const prompt = useRun(runId)?.task;
  const call = useMemo(
    (): CallPart => ({
      kind: "call",
      id: runId,
      name: "invoke_agent",
      arguments: JSON.stringify({ prompt }),
      childId: runId,
    }),
    [runId, prompt],
  );
  return <DelegationStep call={call} />;
}
