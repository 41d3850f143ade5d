import {
  type ChatEvent,
  type DeltaEvent,
  type EventBody,
  type EventOf,
  NO_USAGE,
  resumeCallId,
} from "@retinue/contracts";
import { describe, expect, test } from "vitest";
import { formatUsage } from "../../ui/format.ts";
import { callState, describeCall } from "../steps/describe-call.ts";
import { latestLine } from "../subagents/latest-line.ts";
import { countPhases } from "../subagents/phase.ts";
import { type ChatState, EMPTY_CHAT, liveSubagents } from "./chat-state.ts";
import { reduceChat } from "./reduce.ts";

type Draft = EventBody | DeltaEvent;

/** Numbers the stored events, as the engine does. */
function log(drafts: Draft[], after = 0): ChatEvent[] {
  let id = after;
  return drafts.map((draft) =>
    "offset" in draft ? draft : { ...draft, id: ++id, at: "2026-01-01T00:00:00.000Z" },
  );
}

const following = (state: ChatState, ...drafts: Draft[]) => reduceChat(state, log(drafts, state.lastEventId));
const chat = (...drafts: Draft[]) => following(EMPTY_CHAT, ...drafts);

function created(runId: string, fields: Partial<EventOf<"run.created">> = {}): EventBody {
  const agent = { kind: "root", agentId: "agent", name: runId, icon: "🤖" } as const;
  const origin = { parentRunId: null, callId: null, messageId: "m1", trigger: "message" } as const;
  return { type: "run.created", runId, task: "Task", background: false, ...agent, ...origin, ...fields };
}

const asked = (runId: string, messageId = "m1"): EventBody[] => [
  { type: "message.created", runId, messageId, text: "Hello", files: [] },
  created(runId, { messageId }),
];

const called = (runId: string, callId: string, name = "bash", args = '{"command":"ls"}'): EventBody => ({
  type: "tool.called",
  runId,
  callId,
  name,
  arguments: args,
});

const delegated = (parentRunId: string, runId: string): EventBody[] => [
  called(parentRunId, `call-${runId}`, "invoke_agent"),
  created(runId, { parentRunId, callId: `call-${runId}`, trigger: "call", kind: "agent" }),
];

function status(runId: string, to: EventOf<"run.status">["status"], waitingOn?: "approval"): EventBody {
  return {
    type: "run.status",
    runId,
    status: to,
    parentRunId: null,
    workedMs: 0,
    ...(waitingOn && { waitingOn }),
  };
}

function started(runId: string, attemptId = runId): EventBody {
  return { type: "attempt.started", runId, attemptId, model: "model", demo: false, purpose: "reply" };
}

function ended(runId: string, text: string, fields: Partial<EventOf<"attempt.ended">> = {}): EventBody {
  return {
    type: "attempt.ended",
    runId,
    attemptId: runId,
    outcome: "reply",
    text,
    reasoning: "",
    usage: NO_USAGE,
    ...fields,
  };
}

function delta(runId: string, offset: number, text: string): DeltaEvent {
  return { type: "text.delta", runId, attemptId: runId, offset, text };
}

function approval(runId: string, callId: string): EventBody {
  return { type: "approval.requested", runId, callId, tool: "bash", arguments: {}, path: [runId] };
}

const textOf = (state: ChatState, runId: string) =>
  state.runs.get(runId)?.parts.flatMap((part) => (part.kind === "reply" ? part.text : []));

function stepsOf(state: ChatState, runId: string) {
  const run = state.runs.get(runId);
  return run?.parts.flatMap((part) => {
    if (part.kind !== "call") return [];
    const { verb, subject } = describeCall(part, callState(part, run));
    return `${verb} ${subject}: ${callState(part, run)}`;
  });
}

describe("streaming", () => {
  const team = [
    ...asked("root"),
    ...delegated("root", "a"),
    ...delegated("root", "b"),
    started("a"),
    started("b"),
  ];

  test("a reload at any point shows what the live view shows", () => {
    const events = log([
      ...team,
      ...[delta("a", 0, "One "), delta("b", 0, "Two "), delta("a", 4, "done"), ended("a", "One done")],
      ...[
        status("a", "completed"),
        delta("b", 4, "cut"),
        status("b", "cancelled"),
        status("root", "completed"),
      ],
    ]);
    let live = EMPTY_CHAT;
    for (const [index, event] of events.entries()) {
      live = reduceChat(live, [event]);
      const stored = events.slice(0, index + 1).filter((past) => "id" in past);
      const partials = live.liveIds.flatMap(
        (id) => textOf(live, id)?.map((text) => delta(id, 0, text)) ?? [],
      );
      expect(reduceChat(EMPTY_CHAT, [...stored, ...partials])).toEqual(live);
    }
  });

  test("a token changes its own run and nothing else", () => {
    const before = chat(...team);
    const after = following(before, delta("a", 0, "Hi"));
    expect(textOf(after, "a")).toEqual(["Hi"]);
    expect(textOf(before, "a")).toEqual([""]);
    for (const id of ["root", "b"]) expect(after.runs.get(id)).toBe(before.runs.get(id));
    for (const key of ["turns", "liveIds", "waits", "usage"] as const) expect(after[key]).toBe(before[key]);
  });

  test("text that a new stream sends again neither repeats nor shrinks", () => {
    const resent = chat(...team, delta("a", 0, "Hello wor"), delta("a", 0, "Hello"));
    expect(textOf(resent, "a")).toEqual(["Hello wor"]);
    expect(textOf(following(resent, delta("a", 5, " world")), "a")).toEqual(["Hello world"]);
  });

  test("a stored event that arrives twice counts once", () => {
    const events = log(team);
    expect(reduceChat(reduceChat(EMPTY_CHAT, events), events)).toEqual(chat(...team));
  });

  test("a failed attempt drops its text, and its fault shows until an attempt succeeds", () => {
    const fault = { code: "cut_stream", message: "Cut off." } as const;
    const retryAt = "2026-01-01T00:00:05.000Z";
    const failed = chat(
      ...team,
      delta("a", 0, "Half"),
      ended("a", "", { outcome: "failed", fault, retryAt }),
    );
    expect(textOf(failed, "a")).toEqual([]);
    expect(failed.runs.get("a")?.fault).toEqual({ message: "Cut off.", retryAtMs: Date.parse(retryAt) });

    const mended = following(failed, started("a", "again"), ended("a", "Whole", { attemptId: "again" }));
    expect(textOf(mended, "a")).toEqual(["Whole"]);
    expect(mended.runs.get("a")?.fault).toBeNull();
  });
});

describe("turns", () => {
  test("a replaced message takes its runs, reports and cards with it, but not what they cost", () => {
    const state = chat(
      ...[...asked("first", "m0"), status("first", "completed"), ...asked("root"), ...delegated("root", "a")],
      ...[started("a"), ended("a", "", { usage: { ...NO_USAGE, inputTokens: 7 } }), approval("a", "c")],
      created("report", { trigger: "report" }),
      { type: "message.replaced", runId: "root", messageId: "m1" },
      status("a", "cancelled"),
    );
    expect(state.turns.map((turn) => turn.runId)).toEqual(["first"]);
    expect([...state.runs.keys()]).toEqual(["first"]);
    expect(state).toMatchObject({ liveIds: [], waits: [], usage: { inputTokens: 7 } });
  });

  test("an answer to background reports is a turn without a message", () => {
    const { turns } = chat(...asked("root"), created("report", { trigger: "report" }));
    expect(turns.map((turn) => [turn.runId, turn.message?.text])).toEqual([
      ["root", "Hello"],
      ["report", undefined],
    ]);
  });

  test("a limit that subagents reach shows once on the answer", () => {
    const limit = { limit: "depth", message: "Too deep.", agentId: "agent" } as const;
    const state = chat(
      ...[...asked("root"), ...delegated("root", "a"), ...delegated("a", "b")],
      { type: "limit.reached", runId: "b", ...limit },
      { type: "limit.reached", runId: "a", ...limit },
    );
    expect(state.runs.get("root")?.limits).toEqual([limit]);
  });
});

describe("steps", () => {
  test("a call without a result counts as stopped once its run has ended", () => {
    const running = chat(...asked("root"), called("root", "c"));
    expect(stepsOf(running, "root")).toEqual(["Running ls: running"]);
    expect(stepsOf(following(running, status("root", "cancelled")), "root")).toEqual([
      "Tried to run ls: stopped",
    ]);
  });

  test("an approved call shows the arguments that ran, and a denied one says that it did not run", () => {
    const waiting = chat(...asked("root"), called("root", "c"), approval("root", "c"));
    expect(stepsOf(waiting, "root")).toEqual(["Wants to run ls: needs_you"]);
    expect(waiting.waits).toHaveLength(1);

    const call = { runId: "root", callId: "c" };
    const edited = following(
      waiting,
      { type: "approval.settled", ...call, status: "approved", arguments: { command: "pwd" } },
      { type: "tool.result", ...call, ok: true, text: "/home/user" },
    );
    expect(stepsOf(edited, "root")).toEqual(["Ran pwd: done"]);
    expect(edited.waits).toEqual([]);
    expect(
      stepsOf(following(waiting, { type: "approval.settled", ...call, status: "denied" }), "root"),
    ).toEqual(["Did not run ls: denied"]);
  });

  test("broken arguments and unknown tools still read as words", () => {
    const state = chat(
      ...asked("root"),
      called("root", "c", "bash", "{"),
      called("root", "d", "constructor"),
    );
    expect(stepsOf(state, "root")).toEqual(["Running : running", "Using constructor: running"]);
  });
});

test("subagents are counted by what they are doing", () => {
  const state = chat(
    ...asked("root"),
    ...["a", "b", "c", "d", "e"].flatMap((id) => delegated("root", id)),
    ...[status("a", "running"), status("b", "waiting", "approval"), status("e", "completed")],
  );
  expect(countPhases(liveSubagents(state))).toBe("1 working, 2 queued, 1 waiting on you");
});

test("usage covers the whole tree, and one unpriced model makes the cost unknown", () => {
  const usage = { ...NO_USAGE, inputTokens: 900, outputTokens: 100, costUsd: 0.002 };
  const priced = chat(
    ...asked("root"),
    ...delegated("root", "a"),
    ended("root", "", { usage }),
    ended("a", "", { usage }),
  );
  expect(formatUsage(priced.usage)).toBe("2,000 tokens · $0.004");
  const unpriced = following(priced, ended("a", "", { usage: { ...usage, costUsd: null, estimated: true } }));
  expect(formatUsage(unpriced.usage)).toBe("about 3,000 tokens · cost unknown");
});

test("a call denied at any depth shows on the root until its retry takes the step's place", () => {
  const target = { agentId: "payroll", name: "Payroll", icon: "🤖", path: ["root", "child"] };
  const denied = chat(
    ...asked("root"),
    ...delegated("root", "child"),
    called("child", "call", "invoke_agent", '{"prompt":"Pay"}'),
    { type: "access.denied", runId: "child", callId: "call", ...target },
    { type: "tool.result", runId: "child", callId: "call", ok: false, text: "access_denied" },
    status("child", "completed"),
    status("root", "completed"),
  );
  const stepOf = ({ runs }: ChatState) => {
    const child = runs.get("child");
    return child?.parts.map((part) => part.kind === "call" && [callState(part, child), part.childId]);
  };
  expect(denied.runs.get("root")?.denials).toEqual([{ callId: "call", task: "Pay", ...target }]);
  expect(stepOf(denied)).toEqual([["no_access", undefined]]);

  const origin = { parentRunId: "child", callId: "call", trigger: "call", background: true } as const;
  const retried = following(denied, created("payroll", { kind: "agent", ...origin }));
  expect(retried.runs.get("root")?.denials).toEqual([]);
  expect(stepOf(retried)).toEqual([["done", "payroll"]]);
  expect(liveSubagents(retried).map(({ id }) => id)).toEqual(["payroll"]);

  const resume = { parentRunId: "root", callId: resumeCallId("child"), trigger: "follow_up" } as const;
  expect(following(denied, created("again", resume)).runs.get("root")?.denials).toEqual([]);
});

test("a cap's message stands until the cap holds nothing back", () => {
  const capped = chat(...asked("root"), { type: "cap.changed", runId: "root", message: "Two at once." });
  expect(capped.capMessage).toBe("Two at once.");
  expect(following(capped, { type: "cap.changed", runId: "root", message: null }).capMessage).toBeNull();
});

test.each([
  ["- **R\\&D** costs \\$5 \\* 2", "R&D costs $5 * 2"],
  ["\\# not a heading, \\*\\*nor bold\\*\\*", "# not a heading, **nor bold**"],
  ["Ran `grep a\\.b` in C:\\data", "Ran grep a\\.b in C:\\data"],
  ["Half written \\", "Half written "],
])("the latest line of %s is plain text", (markdown, line) => {
  const run = chat(...asked("root"), started("root"), delta("root", 0, `First\n${markdown}`)).runs.get(
    "root",
  );
  expect(run && latestLine(run)).toBe(line);
});
