import { JsonObject } from "@retinue/contracts";
import { z } from "zod";

/**
 * These are left to the server. A stranger's pattern could hold a worker for minutes, and servers differ on
 * what a format allows.
 */
function checkable(schema: JsonObject): JsonObject {
  const isUnchecked = (key: string, value: unknown) =>
    ["pattern", "format"].includes(key) && typeof value === "string";
  return JsonObject.parse(
    JSON.parse(JSON.stringify(schema, (key, value) => (isUnchecked(key, value) ? undefined : value))),
  );
}

function issuesOf(schema: JsonObject, args: JsonObject): z.core.$ZodIssue[] {
  try {
    return z.fromJSONSchema(checkable(schema)).safeParse(args).error?.issues ?? [];
  } catch {
    // What cannot be checked here, the server checks.
    return [];
  }
}

/** Checks arguments against a tool's own schema, and passes them on as they were written, with no defaults. */
export function argumentsOf(schema: JsonObject): z.ZodType<JsonObject> {
  return JsonObject.transform((given, context) => {
    const issues = issuesOf(schema, given);
    if (issues.length === 0) return given;
    // Nulls are dropped before this, and an argument may be both required and null.
    const missing = issues.flatMap(({ path: [key] }) =>
      typeof key === "string" && !(key in given) ? [key] : [],
    );
    const withNulls = { ...given, ...Object.fromEntries(missing.map((key) => [key, null])) };
    if (issuesOf(schema, withNulls).length === 0) return withNulls;
    for (const { path, message } of issues) context.addIssue({ code: "custom", path, message });
    return z.NEVER;
  });
}
