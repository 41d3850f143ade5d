import { cut, type JsonObject, type RunStep, STEP_PREVIEW_CHARS } from "@retinue/contracts";

export const preview = (text: string) => cut(text, STEP_PREVIEW_CHARS);

/** It stays valid JSON with the same keys, since a step's words come from its arguments. */
function shortJson(text: string): string {
  if (text.length <= STEP_PREVIEW_CHARS) return text;
  try {
    return JSON.stringify(JSON.parse(text), (_, value: unknown) => {
      if (Array.isArray(value)) return value.slice(0, 10);
      return typeof value === "string" ? preview(value) : value;
    });
  } catch {
    return preview(text);
  }
}

const shortObject = (value?: JsonObject): JsonObject | undefined =>
  value && JSON.parse(shortJson(JSON.stringify(value)));

function shortForm(step: RunStep): RunStep {
  if (step.kind === "model") return { ...step, text: preview(step.text), reasoning: preview(step.reasoning) };
  if (step.kind !== "call") return step;
  const { result, approval } = step;
  return {
    ...step,
    arguments: shortJson(step.arguments),
    approval: approval && { ...approval, arguments: shortObject(approval.arguments) },
    result: result && {
      ...result,
      text: preview(result.text),
      details: shortObject(result.details),
      sources: result.sources?.map((source) => ({ ...source, text: preview(source.text) })),
    },
  };
}

/** A live run's steps are fetched again and again, and one result can be as long as a hundred others. */
export function shorten(step: RunStep): RunStep {
  const short = shortForm(step);
  return JSON.stringify(short) === JSON.stringify(step) ? step : { ...short, shortened: true };
}
