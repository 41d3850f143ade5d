import clsx from "clsx";
import {
  Ban,
  Check,
  CircleAlert,
  CircleDashed,
  GitFork,
  Hand,
  LoaderCircle,
  RotateCw,
  TimerOff,
} from "lucide-react";
import { useSyncExternalStore } from "react";
import { formatDuration } from "../../ui/format.ts";
import type { RunView } from "../state/chat-state.ts";
import { useChatStore } from "../stream/use-chat.ts";
import { useViewer } from "../viewer.ts";
import { type Phase, phaseOf, stateWords } from "./phase.ts";

const LOOKS = {
  queued: { Icon: CircleDashed, colour: "text-muted-foreground" },
  working: { Icon: LoaderCircle, colour: "text-link" },
  delegating: { Icon: GitFork, colour: "text-link" },
  retrying: { Icon: RotateCw, colour: "text-warning" },
  needs_you: { Icon: Hand, colour: "text-warning" },
  completed: { Icon: Check, colour: "text-success" },
  error: { Icon: CircleAlert, colour: "text-danger" },
  timeout: { Icon: TimerOff, colour: "text-danger" },
  cancelled: { Icon: Ban, colour: "text-muted-foreground" },
};

export function PhaseIcon({ phase }: { phase: Phase }) {
  const { Icon, colour } = LOOKS[phase];
  return <Icon className={clsx("size-3.5!", colour, phase === "working" && "animate-spin")} />;
}

export function PhaseText({ phase, children }: { phase: Phase; children: string }) {
  const colour = phase === "completed" ? "text-muted-foreground" : LOOKS[phase].colour;
  return <span className={clsx("truncate text-xs first-letter:uppercase", colour)}>{children}</span>;
}

/** The state in words, and the time so far. */
export function RunState({ run, className }: { run: RunView; className?: string }) {
  const { person } = useViewer();
  const hasWorked = run.status === "running" || run.workedMs >= 1000;
  return (
    <span className={clsx("flex min-w-0 items-baseline gap-1.5", className)}>
      <PhaseText phase={phaseOf(run)}>{stateWords(run, person)}</PhaseText>
      {hasWorked && (
        <span className="shrink-0 text-muted-foreground text-xs tabular-nums">
          {run.status === "running" ? (
            <Ticking sinceMs={run.statusAtMs - run.workedMs} />
          ) : (
            formatDuration(run.workedMs)
          )}
        </span>
      )}
    </span>
  );
}

function everyHalfSecond(tick: () => void): () => void {
  const timer = setInterval(tick, 500);
  return () => clearInterval(timer);
}

/** Whole seconds since a time on the server's clock; negative before it. */
function useSecondsSince(serverTimeMs: number): number {
  const store = useChatStore();
  const read = () => Math.floor((Date.now() + store.clockSkewMs - serverTimeMs) / 1000);
  return useSyncExternalStore(everyHalfSecond, read, read);
}

function Ticking({ sinceMs }: { sinceMs: number }) {
  return formatDuration(useSecondsSince(sinceMs) * 1000);
}

export function RetryCountdown({ atMs }: { atMs: number }) {
  const secondsLeft = -useSecondsSince(atMs);
  return secondsLeft > 0 ? `Trying again in ${formatDuration(secondsLeft * 1000)}.` : "Trying again…";
}
