import { hasEnded, type LimitName, type ReasonCode } from "@retinue/contracts";
import Link from "next/link";
import type { ReactNode } from "react";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import type { RunView } from "../state/chat-state.ts";

function LinkButton({ href, children }: { href: string; children: ReactNode }) {
  return (
    <Button asChild size="sm">
      <Link href={href}>{children}</Link>
    </Button>
  );
}

/** A new message gets these afresh. */
const RENEWED: LimitName[] = ["budget_tokens", "budget_tool_calls", "budget_cost", "steps"];

/** `goOn` is the button that goes on, where that is possible. */
export function LimitNotices({ run, goOn }: { run: RunView; goOn?: ReactNode }) {
  const renewed = run.limits.findLast(({ limit }) => RENEWED.includes(limit));
  return run.limits.map((limit) => {
    const edit = limit.agentId && <LinkButton href={`/agents/${limit.agentId}`}>Edit agent</LinkButton>;
    const onward = limit === renewed && goOn;
    return (
      <Notice
        key={limit.message}
        tone="warning"
        action={
          (edit || onward) && (
            <>
              {edit}
              {onward}
            </>
          )
        }
      >
        {limit.message}
      </Notice>
    );
  });
}

const LIMIT_REASONS: (ReasonCode | undefined)[] = ["budget", "step_limit"];

/** How a run ended, unless it simply answered. `again` is the button that tries once more. */
export function RunEnding({ run, again }: { run: RunView; again?: ReactNode }) {
  const { status, reason, reasonCode } = run;
  if (reasonCode === "handed_over") {
    return (
      <p className="text-muted-foreground text-xs">
        You wrote again, so its subagents went on in the background.
      </p>
    );
  }
  if (!hasEnded(status) || status === "completed") return null;
  if (status === "cancelled") return <p className="text-muted-foreground text-xs">{reason ?? "Stopped."}</p>;

  // On an answer, the limit's own notice says the same, with what to do.
  const saidByLimit = run.parentRunId === null && run.limits.length > 0 && LIMIT_REASONS.includes(reasonCode);
  if (saidByLimit) return null;
  const models = (reasonCode === "no_model" || reasonCode === "model_failure") && (
    <LinkButton href="/models">{reasonCode === "no_model" ? "Connect a model" : "Check models"}</LinkButton>
  );
  return (
    <Notice
      tone="danger"
      action={
        (models || again) && (
          <>
            {models}
            {again}
          </>
        )
      }
    >
      {reason}
    </Notice>
  );
}
