import { hasEnded, type LimitName, type ReasonCode } from "@retinue/contracts";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { queries } from "../../api/client.ts";
import { useMe } from "../../api/me.ts";
import { Advice } from "../../people/whom-to-ask.tsx";
import { Button } from "../../ui/button.tsx";
import { Link } from "../../ui/link.tsx";
import { Notice } from "../../ui/notice.tsx";
import type { RunView } from "../state/chat-state.ts";
import { useViewer } from "../viewer.ts";

function LinkButton({ href, children }: { href: string; children: ReactNode }) {
  return (
    <Button asChild size="sm">
      <Link href={href}>{children}</Link>
    </Button>
  );
}

/** Only for those who may: the limit's message tells the others whom to ask. */
function EditAgent({ id }: { id: string }) {
  const { data } = useQuery(queries.agents.get.queryOptions({ input: { id } }));
  return data && data.role !== "user" && <LinkButton href={`/agents/${id}`}>Edit agent</LinkButton>;
}

/** A new message gets these afresh. */
const RENEWED: LimitName[] = ["budget_tokens", "budget_tool_calls", "budget_cost", "steps"];

const MONTHLY: LimitName[] = ["spending_warning", "spending"];

const SEE_USAGE = <LinkButton href="/settings/usage">See usage</LinkButton>;

/** `goOn` is the button that goes on, where that is possible. */
export function LimitNotices({ run, goOn }: { run: RunView; goOn?: ReactNode }) {
  const { owns } = useViewer();
  // No new message gets past a monthly limit.
  const spent = run.limits.some(({ limit }) => limit === "spending");
  const renewed = !spent && run.limits.findLast(({ limit }) => RENEWED.includes(limit));
  const current = run.limits.filter(({ limit }) => !spent || limit !== "spending_warning");
  return current.map((limit) => {
    const edit = limit.agentId && <EditAgent id={limit.agentId} />;
    const link = owns && (MONTHLY.includes(limit.limit) ? SEE_USAGE : edit);
    const onward = limit === renewed && goOn;
    return (
      <Notice
        key={limit.message}
        tone="warning"
        action={
          (link || onward) && (
            <>
              {link}
              {onward}
            </>
          )
        }
      >
        <Advice message={limit.message} />
      </Notice>
    );
  });
}

const LIMITS_BEHIND: Partial<Record<ReasonCode, LimitName[]>> = {
  budget: RENEWED,
  step_limit: RENEWED,
  spending_limit: ["spending"],
};

/** How a run ended, unless it simply answered. `again` is the button that tries once more. */
export function RunEnding({ run, again }: { run: RunView; again?: ReactNode }) {
  const { owns, person } = useViewer();
  const managesModels = useMe().role !== "member";
  const { status, reason, reasonCode } = run;
  if (reasonCode === "routed") return <p className="text-muted-foreground text-xs">{reason}</p>;
  if (reasonCode === "handed_over") {
    return (
      <p className="text-muted-foreground text-xs">
        {owns ? "You" : person} wrote again, so its subagents went on in the background.
      </p>
    );
  }
  if (!hasEnded(status) || status === "completed") return null;
  if (run.retried) {
    return (
      <p className="text-muted-foreground text-xs wrap-anywhere">
        {reason} {owns ? "You" : person} retried it.
      </p>
    );
  }
  if (status === "cancelled") return <p className="text-muted-foreground text-xs">{reason ?? "Stopped."}</p>;

  // On an answer, the limit's own notice says the same, with what to do.
  const behind = reasonCode && LIMITS_BEHIND[reasonCode];
  if (run.parentRunId === null && run.limits.some(({ limit }) => behind?.includes(limit))) return null;
  if (reasonCode === "spending_limit") {
    return (
      <Notice tone="warning" action={owns && SEE_USAGE}>
        <Advice message={reason} />
      </Notice>
    );
  }
  const models = owns && managesModels && (reasonCode === "no_model" || reasonCode === "model_failure") && (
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
      <Advice message={reason} />
    </Notice>
  );
}
