import {
  type Chain,
  type ChainStep,
  type ChainVariable,
  type JsonObject,
  sourceOf,
  splitVariables,
} from "@retinue/contracts";
import { parseJson } from "../structured.ts";
import { type ChainProgress, completed, type StepResult } from "./progress.ts";

/** Beyond any model's context, and short of what would hold a chat's lock for long. */
const MAX_TASK_CHARS = 2_000_000;

/** One step's words as they are; several steps' each under a heading. */
export function stageText(results: StepResult[]): string {
  if (results.length === 1) return results[0]?.text ?? "";
  return results.map(({ agent, text }) => `## ${agent}\n\n${text}`).join("\n\n");
}

function fieldOf(holder: unknown, fields: string[]): unknown {
  return fields.reduce<unknown>(
    (value, field) =>
      typeof value === "object" && value !== null ? new Map(Object.entries(value)).get(field) : undefined,
    holder,
  );
}

function lookUp(chain: Chain, at: number, progress: ChainProgress, variable: ChainVariable) {
  const source = sourceOf(chain, at, variable);
  if (typeof source === "string") return { missing: source };
  if (source.from === "message") return { value: progress.message };
  const within = (holder: unknown, fields: string[], whose: string, none: string) => {
    const value = fieldOf(holder, fields);
    if (value !== undefined) return { value };
    return { missing: holder === undefined ? none : `${whose} has no field “${fields.join(".")}”.` };
  };
  if (source.from === "input") {
    return within(
      progress.input ?? undefined,
      source.fields,
      "The input",
      "The chain was given no structured input.",
    );
  }
  const results = completed(progress, source.stage).filter(({ step }) => (source.step ?? step) === step);
  if (source.from === "text") return { value: stageText(results) };
  const agent = results[0]?.agent;
  return within(
    results[0]?.output,
    source.fields,
    `The output of ${agent}`,
    `${agent} has no output schema.`,
  );
}

const asText = (value: unknown) => (typeof value === "string" ? value : (JSON.stringify(value) ?? ""));

/** A step's task. Values are put in once and never searched for variables, so a result stays data. */
export function fillStep(
  chain: Chain,
  at: number,
  step: ChainStep,
  progress: ChainProgress,
): { prompt: string; input: JsonObject | undefined } | { problem: string } {
  const problems: string[] = [];
  let chars = 0;
  const valuesIn = (template: string) =>
    splitVariables(template).map((part) => {
      if (typeof part === "string") return part;
      if (chars > MAX_TASK_CHARS) return undefined;
      const found = lookUp(chain, at, progress, part);
      if ("missing" in found && !part.optional) problems.push(`${part.written}: ${found.missing}`);
      const value = "value" in found ? found.value : undefined;
      chars += asText(value).length;
      return value;
    });

  const prompt = valuesIn(step.prompt).map(asText).join("");
  const fields = Object.entries(step.input ?? {}).flatMap(([field, template]) => {
    const values = valuesIn(template.trim());
    // A field that is one variable keeps that value's type.
    const value = values.length > 1 ? values.map(asText).join("") : values[0];
    return value === undefined ? [] : [[field, value] as const];
  });
  if (chars > MAX_TASK_CHARS) {
    problems.push(`Its variables add up to more than ${MAX_TASK_CHARS.toLocaleString("en")} characters.`);
  }
  const [problem] = problems;
  return problem
    ? { problem }
    : { prompt, input: fields.length > 0 ? Object.fromEntries(fields) : undefined };
}

/** A step's input is typed as text, so each field is read as the type that the agent's schema asks for. */
export function fitInput(schema: JsonObject, input: JsonObject): JsonObject {
  const fit = (field: string, value: unknown) => {
    const types = [fieldOf(schema, ["properties", field, "type"]) ?? []].flat();
    if (types.includes("string")) return types.length === 1 ? asText(value) : value;
    const read = typeof value === "string" && types.length > 0 ? parseJson(value) : { value };
    return "value" in read ? read.value : value;
  };
  return Object.fromEntries(Object.entries(input).map(([field, value]) => [field, fit(field, value)]));
}
