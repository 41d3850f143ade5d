import { type Citation, citedIds, spellOutCitations } from "@retinue/contracts";
import { expect, test } from "vitest";
import { citationsOf } from "./citations.ts";
import type { Entry } from "./entries.ts";

const source = (id: string): Citation => ({ id, title: `${id}.pdf`, location: "page 2", text: id });
const [A, B, C] = ["aaaaaaaa", "bbbbbbbb", "cccccccc"] as const;

function found(runId: string, ids: string[], bySubagent = false): Entry {
  const subagent = {
    runId: "s",
    threadId: "s",
    kind: "agent" as const,
    agentId: "s",
    name: "S",
    toolScope: null,
  };
  const result = {
    type: "result" as const,
    callId: "c",
    text: "",
    sources: ids.map(source),
    position: 0,
    runId,
  };
  return bySubagent ? { ...result, subagent } : result;
}

const cited = (thread: Entry[], answer: string) => citationsOf(thread, "now", answer).map(({ id }) => id);

test("an answer cites what it marks, from earlier turns too, and neither the rest nor a made-up mark", () => {
  expect(
    cited([found("before", [A]), found("now", [B, C])], `[cite:${C}] [cite:${A}] [cite:zzzzzzzz]`),
  ).toEqual([C, A]);
});

test("what a subagent cited survives an answer that drops the marks, but not into the next answer", () => {
  expect(cited([found("before", [A], true), found("now", [B], true)], "No marks.")).toEqual([B]);
});

test.each([`[cite:${A}, cite:${B}]`, `[cite: ${A}; ${B}]`, `[cite:${A}][cite:${B}][cite:${A}]`])(
  "marks are read in the forms that models write: %s",
  (text) => expect(citedIds(text)).toEqual([A, B]),
);

test("copied text names its sources", () => {
  expect(spellOutCitations(`Yes [cite:${A}]. No [cite:${B}].`, [source(A)])).toBe(
    "Yes (aaaaaaaa.pdf, page 2). No (unknown source).",
  );
});
