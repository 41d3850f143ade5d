import type { Trace, TraceRun } from "@retinue/contracts";
import { ArrowLeft } from "lucide-react";
import { phaseWords } from "../chat/subagents/phase.ts";
import { PhaseIcon } from "../chat/subagents/run-state.tsx";
import { AgentIcon } from "../ui/agent-icon.tsx";
import { Button } from "../ui/button.tsx";
import { formatSpan, formatUsage, plural } from "../ui/format.ts";
import { Link } from "../ui/link.tsx";
import { PageHeader } from "../ui/page.tsx";
import { ExportMenu } from "./export/export-menu.tsx";
import { phaseOfRun } from "./tree/rows.ts";

export function RunHeader({ trace, top }: { trace: Trace; top: TraceRun }) {
  const { chat, runs, rootRunIds } = trace;
  const inBackground = trace.live && top.doing === null;
  const phase = inBackground ? "working" : phaseOfRun(top);
  const failed = runs.filter(({ status }) => status === "error" || status === "timeout").length;
  const totals = [
    plural(runs.length, "run"),
    failed > 0 && `${failed.toLocaleString("en")} failed`,
    formatSpan(trace.durationMs),
    formatUsage(top.totalUsage),
  ];
  return (
    <>
      <PageHeader actions={<ExportMenu runId={top.id} />}>
        {chat && (
          <Button asChild size="sm" variant="ghost" className="-ml-2">
            <Link href={`/chat/${chat.id}`}>
              <ArrowLeft /> <span className="max-sm:sr-only">Back to the chat</span>
            </Link>
          </Button>
        )}
        <AgentIcon icon={top.icon} size="sm" />
        <h1 className="truncate">
          Run of <bdi>{top.name}</bdi>
        </h1>
        <time
          dateTime={trace.startedAt}
          className="shrink-0 font-normal text-muted-foreground text-xs max-sm:hidden"
        >
          {new Date(trace.startedAt).toLocaleString("en", { dateStyle: "medium", timeStyle: "short" })}
        </time>
      </PageHeader>
      <section
        aria-label="Totals"
        className="flex shrink-0 flex-wrap items-center gap-x-3 border-b bg-sidebar px-4 py-1.5 text-xs"
      >
        <span role="status" className="flex items-center gap-1.5 font-medium">
          <PhaseIcon phase={phase} />
          {inBackground ? "Working in the background" : phaseWords(phase, "a person")}
        </span>
        <span className="mr-auto text-muted-foreground tabular-nums">
          {totals.filter(Boolean).join(" · ")}
        </span>
        {rootRunIds.length > 1 && (
          <nav aria-label="Answers to this message" className="flex flex-wrap gap-x-2 text-muted-foreground">
            Answers to this message:
            {rootRunIds.map((id, index) => (
              <Link
                key={id}
                href={`/runs/${id}`}
                aria-current={id === top.id && "page"}
                className={id === top.id ? "px-1 font-semibold text-foreground" : "px-1 text-link underline"}
              >
                {index + 1}
              </Link>
            ))}
          </nav>
        )}
      </section>
    </>
  );
}
