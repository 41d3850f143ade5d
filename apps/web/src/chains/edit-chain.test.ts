import { type Chain, chainProblems } from "@retinue/contracts";
import { expect, test } from "vitest";
import {
  changeAgent,
  insertStage,
  moved,
  moveStage,
  removeStage,
  renameStage,
  withSteps,
} from "./edit-chain.ts";
import { problemsOf } from "./offered-variables.ts";

const step = (prompt: string, name?: string) => ({ agentId: "a", name, prompt });
const chainOf = (prompt: string): Chain => ({
  stages: [
    { name: "Fact check", steps: [step("x"), step("y", "Web")] },
    { name: "Write", steps: [{ ...step(prompt), input: { text: prompt } }] },
  ],
});
const lastStep = ({ stages }: Chain) => stages.at(-1)?.steps[0];

test("variables follow a renamed stage and a changed agent, and escaped braces stay", () => {
  const chain = chainOf(
    "{{ stages.Fact check }} {{stages.fact_check.web.output.n?}} {{previous.web}} \\{{stages.fact_check}}",
  );
  const edited = changeAgent(renameStage(chain, 0, "Prüfung 1.0"), 0, 1, { id: "b", name: "News Desk" });
  const prompt =
    "{{stages.prüfung_1_0}} {{stages.prüfung_1_0.news_desk.output.n?}} {{previous.news_desk}} \\{{stages.fact_check}}";
  expect(lastStep(edited)).toMatchObject({ prompt, input: { text: prompt } });
  expect(chainProblems(edited)).toEqual([]);
});

test("a step that goes by its number keeps it when it moves", () => {
  const edited = withSteps(chainOf("{{previous.1}}"), 0, (steps) => moved(steps, 0, 1));
  expect(edited.stages[0]?.steps).toMatchObject([{ name: "Web" }, { name: "1", prompt: "x" }]);
});

test("a variable whose stage is moved behind it or removed is flagged", () => {
  const chain = chainOf("{{stages.fact_check}}");
  expect(chainProblems(moveStage(chain, 0, 1))).toEqual([
    "Stage 1, “Write”: {{stages.fact_check}}: Stage 2, “Fact check”, does not run before this one.",
  ]);
  expect(chainProblems(removeStage(chain, 0))).toEqual([expect.stringContaining("There is no stage")]);
});

test("a new stage takes no name that a variable already means", () => {
  expect(insertStage(chainOf("x"), 0, { name: "fact-check", steps: [] }).stages[0]?.name).toBe(
    "fact-check 2",
  );
});

test.each([
  ["{{input.year}}", "input schema has no such field"],
  ["{{previous.web.output.n}}", "output schema is not set"],
  ["{{previous.output.n}}", "has several steps"],
  ["{{topic}}", "A variable starts with"],
])("%s is flagged", (prompt, words) => {
  const schemas = { input: { properties: { month: {} } }, outputOf: () => null };
  expect(problemsOf(chainOf(prompt), 1, step(prompt), schemas)).toEqual([expect.stringContaining(words)]);
});
