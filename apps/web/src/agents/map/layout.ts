import { Graph, layout, type Point } from "@dagrejs/dagre";
import type { TeamCall, TeamMap } from "@retinue/contracts";

export const MEMBER_SIZE = { width: 216, height: 80 };
export const ANY_SIZE = { width: 168, height: 48 };
/** One box stands for "Any callable agent", or else each agent that calls any would need a line to every other. */
export const ANY_KEY = "any agent";

const LABEL = { height: 20, charWidth: 7, padding: 14, maxWidth: 132 };
const MARGIN = 24;
/** Below this, names cannot be read. */
const READABLE_ZOOM = 0.7;

export type Size = { width: number; height: number };
export type Line = { from: string; to: string; label: string; isProblem: boolean };
export type PlacedLine = Line & { points: Point[]; labelBox: Point & Size };
export type Placed = Size & { centres: Map<string, Point>; lines: PlacedLine[] };

const PROBLEMS = { cycle: "Cycle", too_deep: "Too deep", nested_chain: "Cannot start it" };

function labelOf({ problem, stages }: TeamCall): string {
  const [first, second] = stages;
  if (problem) return PROBLEMS[problem];
  if (second) return `Stages ${stages.map(({ number }) => number).join(", ")}`;
  if (!first) return "";
  return first.name.trim() ? `${first.number}. ${first.name}` : `Stage ${first.number}`;
}

export function linesOf({ members, calls, anyKeys }: TeamMap): Line[] {
  const plain = (from: string, to: string) => ({ from, to, label: "", isProblem: false });
  return [
    ...calls.map((call) => ({
      from: call.from,
      to: call.to,
      label: labelOf(call),
      isProblem: !!call.problem,
    })),
    ...members.filter(({ callsAny }) => callsAny).map(({ key }) => plain(key, ANY_KEY)),
    ...anyKeys.map((key) => plain(ANY_KEY, key)),
  ];
}

function place(team: TeamMap, rankdir: "LR" | "TB"): Placed {
  const graph = new Graph().setGraph({ rankdir, nodesep: 16, edgesep: 12, ranksep: 56 });
  const lines = linesOf(team);
  for (const { key } of team.members) graph.setNode(key, { ...MEMBER_SIZE });
  if (team.members.some(({ callsAny }) => callsAny)) graph.setNode(ANY_KEY, { ...ANY_SIZE });
  for (const { from, to, label } of lines) {
    const width = Math.min(LABEL.maxWidth, label.length * LABEL.charWidth + LABEL.padding);
    graph.setEdge(from, to, label ? { width, height: LABEL.height, labelpos: "c" } : {});
  }
  layout(graph);
  const { width = 0, height = 0 } = graph.graph();
  return {
    width,
    height,
    centres: new Map(graph.nodes().map((key) => [key, { x: graph.node(key).x, y: graph.node(key).y }])),
    lines: lines.map((line) => {
      const { points = [], x = 0, y = 0, width = 0, height = 0 } = graph.edge(line.from, line.to);
      return { ...line, points, labelBox: { x, y, width, height } };
    }),
  };
}

function zoomToFit(placed: Size, view: Size): number {
  return Math.min(1, (view.width - MARGIN) / placed.width, (view.height - MARGIN) / placed.height);
}

/** Across or down, whichever shows the team larger. */
export function placeTeam(team: TeamMap, view: Size): Placed {
  const across = place(team, "LR");
  if (zoomToFit(across, view) === 1) return across;
  const down = place(team, "TB");
  return zoomToFit(down, view) > zoomToFit(across, view) ? down : across;
}

/** The whole team if it can be read at that size, and else as much as fits around the agent at the top. */
export function firstViewport(placed: Placed, view: Size) {
  const zoom = Math.max(READABLE_ZOOM, zoomToFit(placed, view));
  const [root = { x: 0, y: 0 }] = placed.centres.values();
  function offset(whole: number, seen: number, centre: number): number {
    const spare = seen - whole * zoom;
    return spare >= 0 ? spare / 2 : Math.max(spare - MARGIN, Math.min(MARGIN, seen / 2 - centre * zoom));
  }
  return { zoom, x: offset(placed.width, view.width, root.x), y: offset(placed.height, view.height, root.y) };
}

/** Through the first and last point, rounding each bend between. */
export function pathThrough(points: Point[]): string {
  return points
    .map(({ x, y }, index) => {
      const next = points[index + 1];
      if (index === 0) return `M${x},${y}`;
      if (!next) return "";
      const end = index === points.length - 2 ? next : { x: (x + next.x) / 2, y: (y + next.y) / 2 };
      return `Q${x},${y} ${end.x},${end.y}`;
    })
    .join("");
}
