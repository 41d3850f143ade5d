const PLACEHOLDER = /\{\{([^{}\n]{1,80})\}\}/g;
/** Words of any script, with the joiners that some need. Other things in braces, such as JSON, stay text. */
const NAME = /^[\p{L}\p{N}](?:[\p{L}\p{M}\p{N}\p{Zs}_・-]|\u200c|\u200d)*$/u;

/** Keyboards differ in how they encode an accent, so names are compared in one form. */
const asName = (typed: string) => typed.trim().normalize();

export type TemplateValues = Record<string, string>;

function byName(values: TemplateValues): Map<string, string> {
  return new Map(Object.entries(values).map(([name, value]) => [asName(name), value]));
}

function* placeholdersIn(text: string) {
  for (const [whole, inner = ""] of text.matchAll(PLACEHOLDER)) {
    const name = asName(inner);
    if (NAME.test(name)) yield { whole, name };
  }
}

/** Each once, in the order in which they first appear. */
export function variablesIn(text: string): string[] {
  return [...new Set(Array.from(placeholdersIn(text), ({ name }) => name))];
}

/** Why these values cannot fill the text. The length is counted first, since a value may be used many times. */
export function fillingProblem(text: string, values: TemplateValues, maxChars: number): string | null {
  const given = byName(values);
  const missing = variablesIn(text).filter((name) => !given.get(name)?.trim());
  if (missing.length > 0) return `Fill in ${missing.map((name) => `“${name}”`).join(", ")}.`;
  let chars = text.length;
  for (const { whole, name } of placeholdersIn(text)) chars += (given.get(name) ?? "").length - whole.length;
  if (chars <= maxChars) return null;
  return `Filled in, this is ${(chars - maxChars).toLocaleString("en")} characters too long. Shorten the values.`;
}

/** In one pass, so braces in a value stay as they are. A variable without a value keeps its braces. */
export function fillTemplate(text: string, values: TemplateValues): string {
  const given = byName(values);
  return text.replace(PLACEHOLDER, (whole, inner: string) => {
    const name = asName(inner);
    return (NAME.test(name) && given.get(name)) || whole;
  });
}
