import { JsonObject } from "@retinue/contracts";
import { z } from "zod";

/** What is wrong with `value`, in words that a model can act on. Null when it fits the JSON Schema. */
export function schemaProblem(schema: JsonObject, value: unknown): string | null {
  const parsed = z.fromJSONSchema(schema).safeParse(value);
  return parsed.success ? null : z.prettifyError(parsed.error);
}

/** A stranger's pattern could hold a process for minutes, and servers differ on what a format allows. */
function checkable(schema: JsonObject): JsonObject {
  const isUnchecked = (key: string, value: unknown) =>
    ["pattern", "format"].includes(key) && typeof value === "string";
  return JsonObject.parse(
    JSON.parse(JSON.stringify(schema, (key, value) => (isUnchecked(key, value) ? undefined : value))),
  );
}

/** For a tool's schema, which anyone may have written. What cannot be checked here, the tool itself checks. */
export function argumentIssues(schema: JsonObject, args: JsonObject): z.core.$ZodIssue[] {
  try {
    return z.fromJSONSchema(checkable(schema)).safeParse(args).error?.issues ?? [];
  } catch {
    return [];
  }
}

export function argumentsProblem(schema: JsonObject, args: JsonObject): string | null {
  const issues = argumentIssues(schema, args);
  return issues.length > 0 ? z.prettifyError({ issues }) : null;
}

export function parseJson(text: string): { value: unknown } | { problem: string } {
  try {
    return { value: JSON.parse(text) };
  } catch (error) {
    return { problem: `It is not valid JSON (${error instanceof Error ? error.message : error}).` };
  }
}
