import { cut, RetinueError, SKILL_LIMITS, SKILL_MD, storable } from "@retinue/contracts";

const FRONT_MATTER = /^(\s*)---[ \t]*\n((?:[^\n]*\n)*?)---[ \t]*(?:\n|$)/;
/** A line that starts with an address, such as https://…, goes on with the field before it. */
const FIELD = /^["']?([\w-]+)["']?[ \t]*:(?!\/\/)\s*(.*)$/s;
const NAME = /^[\p{Ll}\p{Lo}\p{Nd}]+(-[\p{Ll}\p{Lo}\p{Nd}]+)*$/u;
/** YAML's parser is slow on long input, and no valid value comes near this. */
const FIELD_CHARS = 10_000;

type Field = { key: string; line: number; source: string };

function fault(line: number, message: string): RetinueError {
  return new RetinueError("invalid_input", `${SKILL_MD}, line ${line}: ${message}`);
}

export function splitSkillMd(text: string): { frontMatter: string; firstLine: number; body: string } {
  const lines = storable(text)
    .replace(/^\uFEFF/, "")
    .replace(/\r\n?/g, "\n");
  const [whole, before, frontMatter] = FRONT_MATTER.exec(lines) ?? [];
  if (whole === undefined || before === undefined || frontMatter === undefined) {
    throw fault(
      1,
      "Start the file with a line of ---, then name: and description:, then another line of ---.",
    );
  }
  return { frontMatter, firstLine: before.split("\n").length + 1, body: lines.slice(whole.length).trim() };
}

/** Each field is read on its own, because published skills often hold fields for other products that are not valid YAML. */
function fieldsOf(frontMatter: string, firstLine: number): Field[] {
  const fields: Field[] = [];
  for (const [index, text] of frontMatter.split("\n").entries()) {
    const [, key, source = ""] = FIELD.exec(text) ?? [];
    const last = fields.at(-1);
    if (key) fields.push({ key, line: firstLine + index, source });
    else if (last && !text.startsWith("#")) last.source += `\n${text}`;
  }
  return fields;
}

async function textOf({ key, line, source }: Field): Promise<string> {
  if (source.length > FIELD_CHARS)
    throw fault(line, `The ${key} is far too long. Move the details below the second ---.`);
  // Unquoted prose is taken whole. YAML would refuse it at a ": ", and cut it short in silence at a " #".
  if (key === "description" && !/^\s*["'|>]/.test(source)) return source.trim().replace(/\s+/g, " ");
  const { parseDocument } = await import("yaml");
  const document = parseDocument(`${key}: ${source}`, { schema: "failsafe" });
  const value = document.get(key) ?? "";
  if (document.errors.length === 0 && typeof value === "string") return storable(value).trim();
  throw fault(
    line,
    `The ${key} is not valid YAML. Write it without quotes, or close them and indent its further lines.`,
  );
}

/** The two fields of the Agent Skills format that Retinue uses. */
export async function readSkillMd(text: string): Promise<{ name: string; description: string }> {
  const { frontMatter, firstLine } = splitSkillMd(text);
  const fields = fieldsOf(frontMatter, firstLine);
  async function read(key: string, maxChars: number) {
    const [field, repeat] = fields.filter((one) => one.key === key);
    if (repeat) throw fault(repeat.line, `The ${key} is given twice. Remove one.`);
    if (!field) throw fault(firstLine, `Add a line that starts with "${key}:".`);
    const value = await textOf(field);
    if (!value) throw fault(field.line, `Give the skill a ${key}.`);
    const { length } = [...value];
    if (length <= maxChars) return { value, line: field.line };
    throw fault(field.line, `The ${key} has ${length} characters. Use at most ${maxChars}.`);
  }

  const { value, line } = await read("name", SKILL_LIMITS.nameChars);
  // Some published skills put a group before the name, as in "finance/totals". Their folder has the last part.
  const parts = value.normalize().split("/");
  const name = parts.at(-1) ?? "";
  if (!parts.every((part) => NAME.test(part)) || Buffer.byteLength(name) > SKILL_LIMITS.pathBytes) {
    const near =
      name
        .toLowerCase()
        .match(/[a-z0-9]+/g)
        ?.join("-") ?? "expense-policy";
    throw fault(
      line,
      `"${cut(value, 64)}" cannot be a name. Use lowercase letters, digits and single hyphens, such as ${near}.`,
    );
  }
  return { name, description: (await read("description", SKILL_LIMITS.descriptionChars)).value };
}
