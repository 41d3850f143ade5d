import { type ModelStep as Attempt, cut } from "@retinue/contracts";
import { FoldVertical, Sparkles } from "lucide-react";
import { Markdown } from "../../chat/markdown/markdown.tsx";
import { RawBlock } from "../../chat/steps/raw-json.tsx";
import { Step } from "../../chat/steps/step.tsx";
import type { Phase } from "../../chat/subagents/phase.ts";
import { PhaseIcon, PhaseText } from "../../chat/subagents/run-state.tsx";
import { Notice } from "../../ui/notice.tsx";
import { SentRequest } from "../request/sent-request.tsx";
import { Facts, Part } from "./part.tsx";
import { usageWords } from "./wording.ts";

const ENDINGS: Partial<Record<Attempt["outcome"], { phase: Phase; words: string }>> = {
  failed: { phase: "error", words: "Failed" },
  lost: { phase: "error", words: "Lost" },
  aborted: { phase: "cancelled", words: "Stopped" },
};

function verbOf({ purpose, isRetry, endedAt }: Attempt): string {
  if (purpose === "summary") return endedAt ? "Summarised earlier turns" : "Summarising earlier turns…";
  return `${endedAt ? "Asked" : "Asking"} the model${isRetry ? " again" : ""}`;
}

export function ModelStep({ step }: { step: Attempt }) {
  const { id, text, reasoning, fault } = step;
  const streaming = step.endedAt === null;
  const gist = cut((fault?.message ?? text).trim(), 160);
  const ending = ENDINGS[step.outcome];
  const Icon = step.purpose === "summary" ? FoldVertical : Sparkles;
  return (
    <Step
      id={id}
      label="Model call"
      icon={streaming ? <PhaseIcon phase="working" /> : <Icon />}
      summary={
        <>
          {verbOf(step)}
          {gist && " · "}
          <bdi className="text-foreground">{gist}</bdi>
        </>
      }
      state={
        ending && (
          <>
            <PhaseIcon phase={ending.phase} />
            <PhaseText phase={ending.phase}>{ending.words}</PhaseText>
          </>
        )
      }
    >
      {fault && <Notice tone="warning">{fault.message}</Notice>}
      {step.outcome === "lost" && (
        <Notice tone="warning">
          Its worker went away before the model answered, so what it used is not known.
        </Notice>
      )}
      <Facts
        facts={[
          ["Model", step.model],
          ["Usage", streaming ? "Known once it ends" : usageWords(step.usage)],
        ]}
      />
      {reasoning.trim() && (
        <Part title="Reasoning">
          <Markdown text={reasoning} streaming={streaming} className="text-muted-foreground" />
        </Part>
      )}
      {text.trim() && (
        <Part title="Reply">
          <Markdown text={text} streaming={streaming} />
        </Part>
      )}
      <h3 className="font-medium text-muted-foreground text-xs">Request</h3>
      <SentRequest attemptId={id} />
      <RawBlock id={id} value={step} />
    </Step>
  );
}
