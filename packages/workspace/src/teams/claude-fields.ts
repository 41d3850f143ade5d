import { cut, type JsonObject } from "@retinue/contracts";
import { z } from "zod";

const OWN_FIELDS = ["tools", "disallowedTools", "color", "permissionMode", "maxTurns", "mcpServers", "hooks"];
const MODEL_ALIAS = /^(inherit|sonnet|opus|haiku)$/i;
const DESCRIPTION_CHARS = 1000;

/** For each built-in tool, the tools of Claude Code that do its work. */
const SANDBOX_TOOLS = {
  bash: ["Bash"],
  read_file: ["Read", "Grep"],
  list_files: ["Read", "Glob", "LS"],
  write_file: ["Write"],
  edit_file: ["Edit", "MultiEdit"],
};
const WEB_TOOLS = { web_search: "WebSearch", read_web_page: "WebFetch" };
const KNOWN = [...Object.values(SANDBOX_TOOLS).flat(), ...Object.values(WEB_TOOLS)];

const Names = z.union([
  z.array(z.string()),
  z.string().transform((text): string[] => text.match(/[^\s,(]+(\([^)]*\))?/g) ?? []),
]);

export function isClaudeFile(path: string, fields: JsonObject): boolean {
  return (
    /(^|\/)\.claude\//.test(path) ||
    OWN_FIELDS.some((key) => key in fields) ||
    (typeof fields.model === "string" && MODEL_ALIAS.test(fields.model)) ||
    (typeof fields.description === "string" && fields.description.includes("<example>"))
  );
}

/** A subagent file of Claude Code in Retinue's fields. What has no counterpart stays, for the caller to report. */
export function fromClaudeFields(
  given: JsonObject,
  note: (field: string, message: string) => void,
): JsonObject {
  const { tools, disallowedTools, maxTurns, ...fields } = given;
  if (maxTurns !== undefined) fields.maxSteps ??= maxTurns;
  if (fields.model === "inherit") delete fields.model;
  if (typeof fields.skills === "string") fields.skills = Names.parse(fields.skills);
  if (typeof fields.description === "string" && fields.description.length > DESCRIPTION_CHARS) {
    note(
      "description",
      `The description has ${fields.description.length} characters. Only the first ${DESCRIPTION_CHARS} are carried over.`,
    );
    fields.description = cut(fields.description, DESCRIPTION_CHARS);
  }

  function listed(field: string, value: unknown): string[] | undefined {
    if (value === undefined) return undefined;
    const names = Names.safeParse(value).data;
    const lost = names?.filter((name) => name !== "*" && !KNOWN.includes(name));
    if (!lost) note(field, `${field} is not carried over, as it is not a list of names.`);
    else if (lost.length > 0) note(field, `Not carried over from ${field}: ${cut(lost.join(", "), 500)}.`);
    return names;
  }
  const allowed = listed("tools", tools);
  const refused = listed("disallowedTools", disallowedTools) ?? [];
  const has = (name: string) =>
    (!allowed || allowed.includes("*") || allowed.includes(name)) && !refused.includes(name);
  const denied = Object.entries(SANDBOX_TOOLS).filter(
    ([, names]) => !names.some(has) || refused.includes(names[0] ?? ""),
  );
  return {
    approvals: Object.fromEntries(denied.map(([tool]) => [tool, "deny"])),
    webTools: Object.entries(WEB_TOOLS).flatMap(([tool, name]) =>
      allowed?.includes(name) && has(name) ? tool : [],
    ),
    ...fields,
  };
}
