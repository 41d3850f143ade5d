import { type ChatEvent, NO_USAGE } from "@retinue/contracts";
import { expect, test } from "vitest";
import { RootText } from "./root-text.ts";

const at = { id: 1, at: "", runId: "root" };
const delta = (text: string, runId = "root"): ChatEvent => ({
  type: "text.delta",
  runId,
  attemptId: "",
  offset: 0,
  text,
});
const ended = (text: string): ChatEvent => ({
  ...at,
  type: "attempt.ended",
  attemptId: "",
  outcome: text ? "reply" : "failed",
  text,
  reasoning: "",
  usage: NO_USAGE,
});

function hear(...events: ChatEvent[]) {
  const text = new RootText();
  text.read({
    ...at,
    type: "run.created",
    parentRunId: null,
    callId: null,
    messageId: "",
    trigger: "message",
    kind: "root",
    agentId: "",
    name: "",
    icon: "",
    task: "",
    background: false,
  });
  return { said: events.map((event) => text.read(event)).join(""), broken: text.isBroken };
}

test("each of the root's replies is a paragraph, whether it came live or stored", () => {
  const events = [
    delta("On "),
    delta("no", "child"),
    ended("On it."),
    delta(" "),
    ended(" "),
    ended("Done."),
  ];
  expect(hear(...events)).toEqual({ said: "On it.\n\nDone.", broken: false });
});

test("a citation's mark is spelled out wherever the deltas split it", () => {
  const sources = [{ id: "abcd1234", title: "Handbook", text: "" }];
  const found: ChatEvent = {
    ...at,
    runId: "child",
    type: "tool.result",
    callId: "",
    ok: true,
    text: "",
    sources,
  };
  const text = "See [cite:abcd1234] and [c";
  const { said } = hear(found, ...[...text].map((letter) => delta(letter)), ended(text));
  expect(said).toBe("See (Handbook) and [c");
});

test("a retry goes on from what was sent only if it begins with the same words", () => {
  const failed = [delta("It is "), ended("")];
  expect(hear(...failed, delta("It"), delta(" is 4"), ended("It is 42"))).toEqual({
    said: "It is 42",
    broken: false,
  });
  for (const retry of ["Surely 42", "It", ""])
    expect(hear(...failed, ended(retry))).toEqual({ said: "It is ", broken: true });
});

test("a chain's answer, which has no attempt, is said when it ends", () => {
  const end: ChatEvent = {
    ...at,
    type: "run.status",
    status: "completed",
    parentRunId: null,
    workedMs: 0,
    text: "Sum",
  };
  expect(hear(end).said).toBe("Sum");
  expect(hear(ended("Sum"), end).said).toBe("Sum");
});
