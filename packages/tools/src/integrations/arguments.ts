import { argumentIssues } from "@retinue/agent";
import { JsonObject } from "@retinue/contracts";
import { z } from "zod";

/** Checks arguments against a tool's own schema, and passes them on as they were written, with no defaults. */
export function argumentsOf(schema: JsonObject): z.ZodType<JsonObject> {
  return JsonObject.transform((given, context) => {
    const issues = argumentIssues(schema, given);
    if (issues.length === 0) return given;
    // An argument may be both required and null, and models leave such a one out.
    const missing = issues.flatMap(({ path: [key] }) =>
      typeof key === "string" && !(key in given) ? [key] : [],
    );
    const withNulls = { ...given, ...Object.fromEntries(missing.map((key) => [key, null])) };
    if (argumentIssues(schema, withNulls).length === 0) return withNulls;
    for (const { path, message } of issues) context.addIssue({ code: "custom", path, message });
    return z.NEVER;
  });
}
