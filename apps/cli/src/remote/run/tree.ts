import { type ChatEvent, cut, hasEnded, type RunStatus, type WaitKind } from "@retinue/contracts";
import { branches } from "../branches.ts";
import { duration, oneLine } from "../output.ts";

const LINE_CHARS = 200;

const MARKS: Record<RunStatus, string> = {
  queued: "○",
  running: "●",
  waiting: "◐",
  completed: "✓",
  error: "✗",
  timeout: "✗",
  cancelled: "■",
};

const WAITS: Record<WaitKind, string> = {
  child: "waiting for subagents",
  approval: "waiting for approval",
  question: "waiting for an answer",
  connection: "waiting for a connection",
  delay: "waiting",
};

type Node = {
  id: string;
  name: string;
  /** Names from the root down. */
  path: string;
  status: RunStatus;
  waitingOn?: WaitKind;
  workedMs: number;
  /** When its status arrived, by this machine's clock. */
  sinceMs: number;
  /** Of a subagent. It tells clones apart. */
  task: string;
  latest: string;
  children: Node[];
};

function stateOf({ status, waitingOn }: Node): string {
  if (status === "waiting" && waitingOn) return WAITS[waitingOn];
  return status === "running" ? "working" : status;
}

function lineOf(node: Node): string {
  const workedMs = node.workedMs + (node.status === "running" ? Date.now() - node.sinceMs : 0);
  const facts = [node.name, stateOf(node), duration(workedMs), node.latest || node.task];
  return `${MARKS[node.status]} ${oneLine(facts.filter(Boolean).join(" · "))}`;
}

/** What is worth a lasting line, also beside the live tree. */
export function warningOf(event: ChatEvent): string | null {
  switch (event.type) {
    case "limit.reached":
    case "tool.unavailable":
    case "cap.changed":
      return event.message;
    case "access.denied":
      return `You have no access to ${event.name}.`;
    case "attempt.ended":
      return event.fault && event.retryAt ? `${event.fault.message} Trying again…` : null;
    default:
      return null;
  }
}

/** A chat's runs, as its events tell them. */
export class RunTree {
  /** The message's run, then one for each report from the background. */
  readonly roots: Node[] = [];
  /** The last run to end was stopped, which a completed root does not show. */
  endedByStop = false;
  readonly #nodes = new Map<string, Node>();

  /** Returns the step in words, if the event is one. */
  apply(event: ChatEvent): string | null {
    if (event.type === "run.created") {
      const { runId: id, name, parentRunId } = event;
      const parent = this.#nodes.get(parentRunId ?? "");
      const path = parent ? `${parent.path} › ${name}` : name;
      const task = parent ? cut(event.task, LINE_CHARS) : "";
      const node: Node = {
        id,
        name,
        path,
        task,
        latest: "",
        status: "queued",
        workedMs: 0,
        sinceMs: 0,
        children: [],
      };
      this.#nodes.set(id, node);
      (parent?.children ?? this.roots).push(node);
      return oneLine(`${path}: started${task && `: ${task}`}`);
    }
    const node = this.#nodes.get(event.runId);
    if (!node) return null;
    switch (event.type) {
      case "run.status": {
        const { status, waitingOn, workedMs, reason } = event;
        Object.assign(node, { status, waitingOn, workedMs, sinceMs: Date.now() });
        if (!hasEnded(status)) return null;
        node.latest = reason ?? "";
        return oneLine(`${node.path}: ${status}${reason ? `: ${reason}` : ""}`);
      }
      case "tool.called":
        if (event.name === "invoke_agent") return null;
        node.latest = cut(`${event.label?.title ?? event.name} ${event.arguments}`, LINE_CHARS);
        return oneLine(`${node.path}: ${node.latest}`);
      case "attempt.started":
        node.latest = "";
        return null;
      case "text.delta": {
        const text = (event.offset === 0 ? "" : node.latest) + event.text;
        node.latest = text.slice(text.trimEnd().lastIndexOf("\n") + 1).slice(0, LINE_CHARS);
        return null;
      }
      case "conversation.idle":
        this.endedByStop = node.status === "cancelled";
        return null;
      default:
        return null;
    }
  }

  /** A tree too tall for the screen shows the runs that are under way, and counts all. */
  lines(maxRows: number): string[] {
    const all = this.roots.flatMap((root) => branches(root));
    const draw = ({ node, prefix }: (typeof all)[number]) => prefix + lineOf(node);
    if (all.length <= maxRows) return all.map(draw);
    const counts = new Map<string, number>();
    for (const { node } of all) counts.set(stateOf(node), (counts.get(stateOf(node)) ?? 0) + 1);
    const shown = all.filter(({ node, prefix }) => !prefix || !["queued", "completed"].includes(node.status));
    const total = [...counts].map(([state, count]) => `${count} ${state}`).join(", ");
    return [...shown.slice(0, maxRows - 1).map(draw), `In all: ${total}`];
  }
}
