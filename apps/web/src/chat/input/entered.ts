import { JsonObject, messageOf } from "@retinue/contracts";
import { z } from "zod";
import { parseNumber } from "../../ui/number-text.ts";
import { formOf, type InputField, objectOf } from "./schema-fields.ts";

/** What a form holds, as it was typed. A part that was never touched is missing, and shows its default. */
export type Entered = string | Entered[] | { [key: string]: Entered };
export const Entered: z.ZodType<Entered> = z.lazy(() =>
  z.union([z.string(), z.array(Entered), z.record(z.string(), Entered)]),
);

export type Path = readonly PropertyKey[];
export type FieldErrors = ReadonlyMap<string, string>;

export const keyOf = (path: Path) => JSON.stringify(path);

const MINUTE_MS = 60_000;

function localTime(iso: string): string {
  const time = new Date(iso);
  if (Number.isNaN(time.getTime())) return "";
  return new Date(time.getTime() - time.getTimezoneOffset() * MINUTE_MS).toISOString().slice(0, 19);
}

/** A value as the form would hold it. */
export function enter(field: InputField, value: unknown = field.initial): Entered {
  if (field.kind === "list") return Array.isArray(value) ? value.map((item) => enter(field.item, item)) : [];
  if (field.kind === "group") {
    const given = objectOf(value);
    const known = field.parts.filter(([key]) => Object.hasOwn(given, key));
    return Object.fromEntries(known.map(([key, part]) => [key, enter(part, given[key])]));
  }
  if (value === undefined || value === null) return "";
  if (field.kind === "json") return JSON.stringify(value, null, 2);
  if (field.kind === "choice" || field.kind === "switch") return JSON.stringify(value);
  if (field.kind === "number" && typeof value === "number") {
    return value.toLocaleString("en", { useGrouping: false, maximumFractionDigits: 20 });
  }
  return field.kind === "date-time" ? localTime(String(value)) : String(value);
}

// The schema may have changed since something was entered, so each of these takes any shape.
export const textOf = (entered: Entered) => (typeof entered === "string" ? entered : "");
export const itemsOf = (entered: Entered) => (Array.isArray(entered) ? entered : []);
export const partsOf = (entered: Entered) =>
  typeof entered === "string" || Array.isArray(entered) ? {} : entered;

export function partOf(entered: Entered, key: string, field: InputField): Entered {
  const parts = partsOf(entered);
  return (Object.hasOwn(parts, key) ? parts[key] : undefined) ?? enter(field);
}

function isBlank(entered: Entered): boolean {
  if (typeof entered === "string") return entered.trim() === "";
  return Array.isArray(entered) ? entered.length === 0 : Object.values(entered).every(isBlank);
}

/** Undefined for a blank. Throws what is wrong with the text. */
function readText(field: InputField, typed: string): unknown {
  const text = typed.trim();
  if (field.kind === "switch") return text === "true";
  if (text === "") return undefined;
  if (field.kind === "choice") return field.options.find((option) => JSON.stringify(option) === text);
  if (field.kind === "date-time") return new Date(text).toISOString();
  if (field.kind === "number") {
    const number = parseNumber(text);
    if (field.whole ? Number.isSafeInteger(number) : Number.isFinite(number)) return number;
    throw new Error(field.whole ? "Enter a whole number." : "Enter a number.");
  }
  if (field.kind !== "json") return text;
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Error(`This is not JSON yet. ${messageOf(error)}`);
  }
}

function wordsFor(issue: z.core.$ZodIssue): string {
  if (issue.code === "invalid_format") {
    if (issue.format === "regex") return `This has to match ${issue.pattern}.`;
    return issue.format === "email" ? "Enter an email address." : `Enter a valid ${issue.format}.`;
  }
  if (issue.code !== "too_small" && issue.code !== "too_big") return issue.message;
  const [limit, inclusive, exclusive] =
    issue.code === "too_small"
      ? [issue.minimum, "at least", "more than"]
      : [issue.maximum, "at most", "less than"];
  const bound = `${issue.inclusive === false ? exclusive : inclusive} ${limit.toLocaleString("en")}`;
  if (issue.origin !== "string" && issue.origin !== "array") return `Enter ${bound}.`;
  return `Enter ${bound} ${issue.origin === "array" ? "item" : "character"}${limit === 1 ? "" : "s"}.`;
}

/** The input that the form holds, checked as the server will check it, or what is wrong by the path of each field. */
export function readInput(
  schema: JsonObject,
  whole: Entered,
): { input: JsonObject; errors?: undefined } | { input?: undefined; errors: FieldErrors } {
  const errors = new Map<string, string>();
  const shown = new Set<string>();

  function readGiven(field: InputField, entered: Entered, path: Path): unknown {
    if (field.kind !== "list" && field.kind !== "group") return readText(field, textOf(entered));
    if (isBlank(entered) && (!field.required || field.nullable)) return undefined;
    if (field.kind === "list")
      return itemsOf(entered).map((item, at) => read(field.item, item, [...path, at]));
    const parts = field.parts.map(([key, part]) => [
      key,
      read(part, partOf(entered, key, part), [...path, key]),
    ]);
    return Object.fromEntries(parts.filter(([, value]) => value !== undefined));
  }

  function read(field: InputField, entered: Entered, path: Path): unknown {
    shown.add(keyOf(path));
    try {
      const value = readGiven(field, entered, path);
      if (value !== undefined || !field.required) return value;
      if (field.nullable) return null;
      const isItem = typeof path.at(-1) === "number";
      errors.set(keyOf(path), isItem ? "Fill this in, or remove it." : "This is required.");
    } catch (error) {
      errors.set(keyOf(path), messageOf(error));
    }
    return undefined;
  }

  const value = read(formOf(schema), whole, []);
  for (const issue of z.fromJSONSchema(schema).safeParse(value).error?.issues ?? []) {
    const path = [...issue.path];
    const within: PropertyKey[] = [];
    while (!shown.has(keyOf(path))) within.unshift(...path.splice(-1));
    const where = within.length > 0 ? `${within.join(".")}: ` : "";
    if (!errors.has(keyOf(path))) errors.set(keyOf(path), where + wordsFor(issue));
  }
  if (errors.size > 0) return { errors };
  const input = JsonObject.safeParse(value).data;
  return input
    ? { input }
    : { errors: new Map([[keyOf([]), 'Enter an object, such as {"name": "value"}.']]) };
}
