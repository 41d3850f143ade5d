import type { JsonObject } from "@retinue/contracts";
import { z } from "zod";

/** What is wrong with `value`, in words that a model can act on. Null when it fits the JSON Schema. */
export function schemaProblem(schema: JsonObject, value: unknown): string | null {
  const parsed = z.fromJSONSchema(schema).safeParse(value);
  return parsed.success ? null : z.prettifyError(parsed.error);
}

export function parseJson(text: string): { value: unknown } | { problem: string } {
  try {
    return { value: JSON.parse(text) };
  } catch (error) {
    return { problem: `It is not valid JSON (${error instanceof Error ? error.message : error}).` };
  }
}
