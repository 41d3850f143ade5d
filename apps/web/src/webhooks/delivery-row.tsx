import type { WebhookAttempt, WebhookDelivery } from "@retinue/contracts";
import { useMutation } from "@tanstack/react-query";
import { ChevronRight } from "lucide-react";
import { queries } from "../api/client.ts";
import { useDateFormat } from "../people/use-date-format.ts";
import { Badge } from "../ui/badge.tsx";
import { Button } from "../ui/button.tsx";
import { CodeBlock } from "../ui/code-block.tsx";
import { plural } from "../ui/format.ts";
import { ErrorNotice } from "../ui/notice.tsx";
import { useRefresh } from "./refresh.ts";
import { EVENT_WORDS } from "./words.tsx";

const SOON_MS = 60_000;

/** It is being sent, or is about to be. */
export function isUnderWay({ nextAttemptAt }: WebhookDelivery): boolean {
  return nextAttemptAt !== null && Date.parse(nextAttemptAt) < Date.now() + SOON_MS;
}

function State({ delivery: { status, attempts } }: { delivery: WebhookDelivery }) {
  if (status === "delivered") return <Badge tone="success">Delivered</Badge>;
  if (status === "failed") return <Badge tone="danger">{attempts.length > 0 ? "Failed" : "Not sent"}</Badge>;
  return attempts.at(-1)?.problem ? <Badge tone="warning">Retrying</Badge> : <Badge>Sending</Badge>;
}

export function DeliveryRow({ delivery, canResend }: { delivery: WebhookDelivery; canResend: boolean }) {
  const { id, type, body, attempts, nextAttemptAt, createdAt } = delivery;
  const formatDate = useDateFormat();
  const resend = useMutation(queries.webhooks.resend.mutationOptions({ onSuccess: useRefresh() }));
  const facts = [
    formatDate(createdAt),
    attempts.length > 1 && plural(attempts.length, "attempt"),
    nextAttemptAt && !isUnderWay(delivery) && `Next attempt ${formatDate(nextAttemptAt)}`,
    attempts.at(-1)?.problem,
  ];
  return (
    <li>
      <details className="group">
        <summary className="flex list-none items-center gap-2 rounded-lg px-4 py-2.5 -outline-offset-2 hover:bg-hover/50">
          <span className="min-w-0 flex-1">
            <span className="flex items-center gap-2 font-medium">
              {EVENT_WORDS[type]} <State delivery={delivery} />
            </span>
            <span className="block text-muted-foreground text-xs wrap-anywhere">
              {facts.filter(Boolean).join(" · ")}
            </span>
          </span>
          <ChevronRight className="text-muted-foreground transition-transform group-open:rotate-90" />
        </summary>
        <div className="flex flex-col gap-3 px-4 pt-1 pb-4">
          <ol aria-label="Attempts" className="flex flex-col gap-2 empty:hidden">
            {attempts.map((attempt) => (
              <Attempt key={attempt.at} attempt={attempt} />
            ))}
          </ol>
          {body && <CodeBlock wraps label="request body" text={JSON.stringify(JSON.parse(body), null, 2)} />}
          {resend.error && <ErrorNotice error={resend.error} />}
          <div className="flex items-center justify-between gap-3">
            <p className="min-w-0 font-mono text-muted-foreground text-xs wrap-anywhere">webhook-id: {id}</p>
            <Button
              size="sm"
              disabled={!canResend}
              loading={resend.isPending}
              onClick={() => resend.mutate({ id })}
            >
              Send again
            </Button>
          </div>
        </div>
      </details>
    </li>
  );
}

function Attempt({ attempt: { at, durationMs, status, reply, problem } }: { attempt: WebhookAttempt }) {
  const formatDate = useDateFormat();
  return (
    <li className="flex flex-col gap-1.5 text-xs">
      <p className="flex flex-wrap justify-between gap-x-3">
        <span className="min-w-0 wrap-anywhere">{problem ?? `It answered ${status}.`}</span>
        <span className="text-muted-foreground tabular-nums">
          {formatDate(at)} · {durationMs.toLocaleString("en")} ms
        </span>
      </p>
      {reply && <CodeBlock wraps label="start of the reply" text={reply} />}
    </li>
  );
}
