import { TracePartKind, type TraceRun, type TraceSpan } from "@retinue/contracts";
import clsx from "clsx";
import { formatSpan } from "../../ui/format.ts";
import { type Scale, spansOf, totalMs } from "./scale.ts";
import { PART_WORDS, timeByKind } from "./words.ts";
import "./waterfall.css";

const CUT = "border-muted-foreground/60 border-x border-dashed bg-hover";
const CRITICAL = "h-0.5 bg-foreground";

function across({ place }: Scale, { startMs, endMs }: TraceSpan) {
  return { left: `${place(startMs) * 100}%`, width: `${(place(endMs) - place(startMs)) * 100}%` };
}

function Cuts({ scale }: { scale: Scale }) {
  return scale.shortened.map((span) => (
    <span key={span.startMs} className={clsx("absolute inset-y-0", CUT)} style={across(scale, span)} />
  ));
}

export function Bar({ run, scale }: { run: TraceRun; scale: Scale }) {
  return (
    <div aria-hidden className="relative flex h-full items-center">
      {scale.ticksMs.map((ms) => (
        <span
          key={ms}
          className="absolute inset-y-0 border-l"
          style={{ left: `${scale.place(ms) * 100}%` }}
        />
      ))}
      <Cuts scale={scale} />
      {spansOf(run).map((span) => (
        <span
          key={span.startMs}
          data-part={span.kind}
          title={`${PART_WORDS[span.kind]}: ${formatSpan(span.endMs - span.startMs)}`}
          className="absolute min-w-px"
          style={across(scale, span)}
        />
      ))}
      {run.critical.map((span) => (
        <span
          key={span.startMs}
          className={clsx("absolute bottom-1 min-w-px", CRITICAL)}
          style={across(scale, span)}
        />
      ))}
    </div>
  );
}

export function Axis({ scale }: { scale: Scale }) {
  return (
    <div className="@container relative flex h-full items-center tabular-nums">
      <Cuts scale={scale} />
      {scale.ticksMs.map((ms, index) => (
        <span
          key={ms}
          className={clsx(
            "absolute whitespace-nowrap border-l pl-1",
            index % 2 === 1 && scale.ticksMs.length > 2 && "@max-[11rem]:hidden",
          )}
          style={{ left: `${scale.place(ms) * 100}%` }}
        >
          {ms === 0 ? 0 : formatSpan(ms)}
        </span>
      ))}
    </div>
  );
}

const ENTRY = "flex shrink-0 items-center gap-1.5";
const LIST = "flex gap-x-3 gap-y-0.5 px-4 py-1.5 text-muted-foreground text-xs";

export function Legend({ scale }: { scale: Scale }) {
  return (
    <ul aria-label="Legend" className={clsx(LIST, "shrink-0 flex-wrap border-t")}>
      {TracePartKind.options.map((kind) => (
        <li key={kind} className={ENTRY}>
          <span data-part={kind} className="w-4" /> {PART_WORDS[kind]}
        </li>
      ))}
      <li className={ENTRY} title="The work that decided how long the whole tree took">
        <span className={clsx("w-4", CRITICAL)} /> Critical path
      </li>
      {scale.shortened.length > 0 && (
        <li className={ENTRY}>
          <span className={clsx("h-3 w-4", CUT)} /> {formatSpan(totalMs(scale.shortened))} of waiting, drawn
          shorter
        </li>
      )}
    </ul>
  );
}

/** One run's bar in figures, for those who cannot point at it. */
export function TimeSpent({ run }: { run: TraceRun }) {
  return (
    <ul aria-label={`Time of ${run.name}`} className={clsx(LIST, "shrink-0 flex-wrap border-b bg-sidebar")}>
      {timeByKind(run.parts).map(({ kind, durationMs }) => (
        <li key={kind} className={ENTRY}>
          <span data-part={kind} className="w-4" /> {PART_WORDS[kind]}{" "}
          <span className="text-foreground tabular-nums">{formatSpan(durationMs)}</span>
        </li>
      ))}
    </ul>
  );
}
