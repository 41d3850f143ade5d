import { type ComparedFile, type ComparedRun, type ComparedStep, hasEnded } from "@retinue/contracts";
import clsx from "clsx";
import { diffArrays } from "diff";
import { useAllAgents } from "../../agents/subagents/use-all-agents.ts";
import { FileList } from "../../chat/files/file-list.tsx";
import { argumentsOf, describeCall } from "../../chat/steps/describe-call.ts";
import { Badge } from "../../ui/badge.tsx";
import { Link } from "../../ui/link.tsx";
import { Nothing, SideBySide } from "./side-by-side.tsx";

type Pair = { original: ComparedRun | null; rerun: ComparedRun; settled: boolean };

const CHANGE_LOOKS = {
  added: { label: "Added", tone: "success" },
  removed: { label: "Removed", tone: "danger" },
  changed: { label: "Changed", tone: "warning" },
  same: { label: "Same", tone: "neutral" },
} as const;

export function ComparedFiles({ files, original, settled }: Omit<Pair, "rerun"> & { files: ComparedFile[] }) {
  if (files.length === 0) return null;
  function listOf(side: "original" | "rerun") {
    const rows = files.flatMap(({ change, [side]: file }) => (file ? { file, ...CHANGE_LOOKS[change] } : []));
    if (rows.length === 0) return <Nothing>No files.</Nothing>;
    return (
      <div className="flex max-h-96 flex-col gap-1.5 overflow-y-auto">
        {rows.map(({ file, label, tone }) => (
          <div key={file.name} className="flex items-center justify-between gap-2">
            <FileList files={[file]} className="min-w-0" />
            {original && settled && <Badge tone={tone}>{label}</Badge>}
          </div>
        ))}
      </div>
    );
  }
  return <SideBySide title="Files" original={original && listOf("original")} rerun={listOf("rerun")} />;
}

/** The ids of the calls that only one of the two made. Runs that differ in very many are not marked. */
function unmatched(before: ComparedStep[], after: ComparedStep[]): Set<string> {
  const parts = diffArrays(before, after, {
    comparator: (a, b) => a.name === b.name && a.arguments === b.arguments,
    maxEditLength: 500,
  });
  return new Set(
    parts?.flatMap(({ added, removed, value }) =>
      added || removed ? value.map(({ callId }) => callId) : [],
    ),
  );
}

export function ComparedSteps({ original, rerun, settled }: Pair) {
  const marked = original && settled ? unmatched(original.steps, rerun.steps) : new Set<string>();
  return (
    <SideBySide
      title="Steps"
      note={marked.size > 0 && "Coloured steps are in one run only."}
      original={original && <Steps run={original} marked={marked} mark="removed" />}
      rerun={<Steps run={rerun} marked={marked} mark="added" />}
    />
  );
}

function wordsOf({ callId, outcome, ...step }: ComparedStep, { status }: ComparedRun) {
  const approval = outcome === "denied" ? { callId, status: outcome } : undefined;
  const whileOpen = hasEnded(status) ? "stopped" : status === "waiting" ? "needs_you" : "running";
  const state = outcome === "open" ? whileOpen : outcome;
  const waiting = state === "needs_you" ? ({ status: "pending" } as const) : undefined;
  return describeCall({ kind: "call", id: callId, ...step, approval: approval ?? waiting }, state);
}

/** A call to another agent with the same task is another step, which only its name shows. */
function Callee({ step: { callId, name, arguments: text } }: { step: ComparedStep }) {
  const { agent_id } = argumentsOf({ kind: "call", id: callId, name, arguments: text });
  const agent = useAllAgents().data?.find(({ id }) => id === agent_id);
  if (!agent) return null;
  return (
    <>
      <span className="text-muted-foreground">to agent</span>{" "}
      <bdi className="mr-1 font-medium">{agent.name}</bdi>{" "}
    </>
  );
}

function Steps({ run, marked, mark }: { run: ComparedRun; marked: Set<string>; mark: "added" | "removed" }) {
  if (run.steps.length === 0)
    return <Nothing>{hasEnded(run.status) ? "It used no tools." : "None yet."}</Nothing>;
  return (
    <ol className="-mx-1.5 flex max-h-96 flex-col gap-0.5 overflow-y-auto">
      {run.steps.map((step) => {
        const { verb, subject, code } = wordsOf(step, run);
        const alone = marked.has(step.callId);
        return (
          <li key={step.callId}>
            <Link
              href={`/runs/${run.id}?step=${step.callId}`}
              className={clsx(
                "block rounded-sm px-1.5 py-1 -outline-offset-2 hover:bg-hover",
                alone && (mark === "added" ? "bg-success/15" : "bg-danger/10"),
              )}
            >
              {alone && <span className="sr-only">Only in this run: </span>}
              <span className={step.outcome === "failed" ? "text-danger" : "text-muted-foreground"}>
                {verb}
              </span>{" "}
              {step.name === "invoke_agent" && <Callee step={step} />}
              <span className={clsx(code && "font-mono text-xs")}>{subject}</span>
            </Link>
          </li>
        );
      })}
    </ol>
  );
}
