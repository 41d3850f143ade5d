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

/** `Bash(git diff:*)` is Bash for some calls only. `Bash(*)` is all of it, and `*` is every tool. */
type Rule = { tool: string; scoped: boolean };

function ruleOf(written: string): Rule | null {
  const [, name = "", scope = "*"] = /^([^(]*)(?:\((.*)\))?$/s.exec(written.trim()) ?? [];
  const tool = [...KNOWN, "*"].find((known) => known.toLowerCase() === name.toLowerCase());
  return tool ? { tool, scoped: scope !== "*" } : null;
}

function covers(rules: Rule[], name: string, scoped: boolean): boolean {
  return rules.some((rule) => (rule.tool === name || rule.tool === "*") && rule.scoped === scoped);
}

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

  function listed(field: string, value: unknown): Rule[] | undefined {
    if (value === undefined) return undefined;
    const names = Names.safeParse(value).data;
    if (!names) {
      note(field, `${field} is not carried over, as it is not a list of names.`);
      return undefined;
    }
    const lost = cut(names.filter((name) => !ruleOf(name)).join(", "), 500);
    const rules = names.flatMap((name) => ruleOf(name) ?? []);
    const patterns = names.filter((name) => {
      const rule = ruleOf(name);
      return rule?.scoped && !covers(rules, rule.tool, false);
    });
    const scoped = cut(patterns.join(", "), 500);
    if (lost) note(field, `Not carried over from ${field}: ${lost}.`);
    if (scoped)
      note(field, `Patterns are not carried over, so such a tool asks before each call: ${scoped}.`);
    return rules;
  }
  const allowed = listed("tools", tools) ?? [{ tool: "*", scoped: false }];
  const refused = listed("disallowedTools", disallowedTools) ?? [];

  /** The first of `names` is the tool's own counterpart, whose refusal no other makes up for. */
  function approvalOf(names: string[]): "ask" | "deny" | null {
    const left = names.filter((name) => !covers(refused, name, false));
    if (left[0] !== names[0]) return "deny";
    const whole = left.some((name) => covers(allowed, name, false));
    if (!whole && !left.some((name) => covers(allowed, name, true))) return "deny";
    return whole && !left.some((name) => covers(refused, name, true)) ? null : "ask";
  }

  const web = Object.entries(WEB_TOOLS)
    .filter(([, name]) => allowed.some(({ tool }) => tool === name) && approvalOf([name]) !== "deny")
    .map(([tool, name]) => [tool, [name]] satisfies [string, string[]]);
  const approvals = [...Object.entries(SANDBOX_TOOLS), ...web].map(([tool, names]) => [
    tool,
    approvalOf(names),
  ]);
  return {
    approvals: Object.fromEntries(approvals.filter(([, approval]) => approval)),
    webTools: web.map(([tool]) => tool),
    ...fields,
  };
}
