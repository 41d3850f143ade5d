import type { TracePartKind, TraceRun, TraceSpan } from "@retinue/contracts";

type Timed = Pick<TraceRun, "startMs" | "parts">;

export type Scale = {
  /** Where a time lies, from 0 to 1. */
  place(ms: number): number;
  /** Waits on a person that are drawn shorter than they were. */
  shortened: TraceSpan[];
  ticksMs: number[];
};

const SHORTEST_CUT_MS = 2000;
/** All shortened waits together are this wide, as a share of the time outside them. */
const CUTS_SHARE = 0.25;
/** The share of the axis that a label needs. */
const LABEL_ROOM = 0.24;
const STEPS_MS = [
  ...[1, 2, 5, 10, 20, 50, 100, 200, 300, 500],
  ...[1, 2, 3, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 21_600].map(
    (seconds) => seconds * 1000,
  ),
];

const lengthOf = ({ startMs, endMs }: TraceSpan) => endMs - startMs;
export const totalMs = (spans: TraceSpan[]) => spans.reduce((sum, span) => sum + lengthOf(span), 0);

export function spansOf(run: Timed): (TraceSpan & { kind: TracePartKind })[] {
  let endMs = run.startMs;
  return run.parts.map(({ kind, durationMs }) => {
    endMs += durationMs;
    return { kind, startMs: endMs - durationMs, endMs };
  });
}

/** When a person was waited for, and no model or tool worked. */
function standstills(runs: Timed[]): TraceSpan[] {
  const edges = runs.flatMap(spansOf).flatMap(({ kind, startMs, endMs }) => {
    if (kind !== "person" && kind !== "model" && kind !== "tool") return [];
    const count = kind === "person" ? "waiting" : "working";
    return [
      { atMs: startMs, count, by: 1 },
      { atMs: endMs, count, by: -1 },
    ] as const;
  });
  const counts = { waiting: 0, working: 0 };
  const found: TraceSpan[] = [];
  let startMs = 0;
  for (const { atMs, count, by } of edges.sort((a, b) => a.atMs - b.atMs)) {
    if (atMs > startMs && counts.waiting > 0 && counts.working === 0) {
      const last = found.at(-1);
      if (last?.endMs === startMs) last.endMs = atMs;
      else found.push({ startMs, endMs: atMs });
    }
    counts[count] += by;
    startMs = atMs;
  }
  return found;
}

/** Even, but for long waits on a person, which would squash everything else. */
export function scaleOf(runs: Timed[], durationMs: number): Scale {
  const long = standstills(runs).filter((span) => lengthOf(span) >= SHORTEST_CUT_MS);
  const cutWidthMs = (Math.max(1, durationMs - totalMs(long)) * CUTS_SHARE) / Math.max(1, long.length);
  const shortened = long.filter((span) => lengthOf(span) > 2 * cutWidthMs);

  function drawnMs(ms: number): number {
    return shortened.reduce((drawn, span) => {
      const share = Math.min(1, Math.max(0, (ms - span.startMs) / lengthOf(span)));
      return drawn - share * (lengthOf(span) - cutWidthMs);
    }, ms);
  }
  const widthMs = drawnMs(durationMs) || 1;
  const place = (ms: number) => drawnMs(ms) / widthMs;

  // Round times mean little after a cut, so from there on only the ends of cuts are named.
  const stepMs = STEPS_MS.find((step) => step >= widthMs * LABEL_ROOM) ?? widthMs;
  const round = [1, 2, 3]
    .map((n) => n * stepMs)
    .filter((ms) => place(ms) + LABEL_ROOM <= place(shortened[0]?.startMs ?? durationMs));
  const ticksMs = [0];
  for (const ms of [...round, ...shortened.map(({ endMs }) => endMs)]) {
    const hasRoom = place(ms) - place(ticksMs.at(-1) ?? 0) >= LABEL_ROOM && place(ms) <= 1 - LABEL_ROOM;
    if (hasRoom) ticksMs.push(ms);
  }
  return { place, shortened, ticksMs };
}
