import { JsonObject } from "@retinue/contracts";
import { z } from "zod";

type Control =
  | { kind: "text"; long: boolean }
  | { kind: "number"; whole: boolean }
  | { kind: "date" | "date-time" | "switch" | "json" }
  | { kind: "choice"; options: unknown[] }
  | { kind: "list"; item: InputField }
  | { kind: "group"; parts: [key: string, field: InputField][] };

export type InputField = Control & {
  label: string;
  description: string | undefined;
  required: boolean;
  /** Left blank, it is sent as null if it is required. */
  nullable: boolean;
  initial: unknown;
};

/** A schema may refer to itself, so below this depth, and past this many fields, the rest is JSON. */
const MOST = { depth: 5, fields: 300 };
const LONG_TEXT_CHARS = 200;

const lenient = <Value>(schema: z.ZodType<Value>) => schema.optional().catch(undefined);

const Keywords = z.object({
  type: lenient(z.union([z.string().transform((type) => [type]), z.array(z.string())])),
  title: lenient(z.string()),
  description: lenient(z.string()),
  format: lenient(z.string()),
  maxLength: lenient(z.number()),
  enum: lenient(z.array(z.unknown())),
  const: z.unknown().optional(),
  default: z.unknown().optional(),
  properties: lenient(JsonObject),
  required: lenient(z.array(z.string())),
  items: lenient(JsonObject),
});
type Keywords = z.infer<typeof Keywords>;

export const objectOf = (value: unknown): JsonObject => JsonObject.safeParse(value).data ?? {};

/** "dueDate" and "due_date" both become "Due date". */
export function labelOf(key: string): string {
  const words = key
    .replace(
      /(\p{Ll})(\p{Lu})(?=\p{Ll})/gu,
      (_, end: string, start: string) => `${end} ${start.toLowerCase()}`,
    )
    .replace(/[_\s]+/g, " ")
    .trim();
  return words.charAt(0).toUpperCase() + words.slice(1) || key;
}

/** Generators write an optional value as "this or null", and a named type as a reference. */
function unwrap(schema: JsonObject, root: JsonObject): Keywords & { nullable: boolean } {
  const union = schema.anyOf ?? schema.oneOf;
  const members = Array.isArray(union) ? union.map(objectOf) : [];
  const real = members.filter(({ type }) => type !== "null");
  const own = { ...(real.length === 1 && real[0]), ...schema };
  const path = typeof own.$ref === "string" ? own.$ref.split("/").slice(1) : null;
  const keywords = Keywords.parse({ ...path?.reduce((held, key) => objectOf(held[key]), root), ...own });
  const constants = real.length > 1 && real.every((member) => "const" in member);
  const options = constants ? real.map((member) => member.const) : keywords.enum;
  return {
    ...keywords,
    type: keywords.type?.filter((type) => type !== "null"),
    enum: keywords.const === undefined ? options?.filter((option) => option !== null) : [keywords.const],
    nullable:
      real.length < members.length || Boolean(keywords.type?.includes("null") || options?.includes(null)),
  };
}

/** The schema with a field for whatever else an earlier input holds, so that editing it loses nothing. */
export function withRoomFor(schema: JsonObject | null, input: JsonObject): JsonObject {
  if (!schema?.properties || schema.additionalProperties === false) return schema ?? { type: "object" };
  const others = Object.fromEntries(Object.keys(input).map((key) => [key, {}]));
  const properties = objectOf(schema.properties);
  return { ...schema, properties: { ...properties, ...others, ...properties } };
}

/** The form for an input schema. What has no control of its own is entered as JSON. */
export function formOf(root: JsonObject): InputField {
  let fields = 0;

  function controlOf(schema: Keywords, required: boolean, depth: number): Control {
    if (schema.enum) return { kind: "choice", options: schema.enum };
    const [type, other] = schema.type ?? (schema.properties ? ["object"] : []);
    const { format = "", maxLength = 0, properties = {}, items } = schema;
    if (other) return { kind: "json" };
    if (type === "number" || type === "integer") return { kind: "number", whole: type === "integer" };
    if (type === "boolean") {
      // A switch cannot be left unanswered.
      return required || typeof schema.default === "boolean"
        ? { kind: "switch" }
        : { kind: "choice", options: [true, false] };
    }
    if (type === "string") {
      if (format === "date" || format === "date-time") return { kind: format };
      return { kind: "text", long: ["textarea", "markdown"].includes(format) || maxLength > LONG_TEXT_CHARS };
    }
    if (depth >= MOST.depth || fields > MOST.fields) return { kind: "json" };
    if (type === "array" && items) return { kind: "list", item: fieldOf(items, "Item", true, depth + 1) };
    if (type !== "object" || Object.keys(properties).length === 0) return { kind: "json" };
    // Postgres does not keep the order of an object's keys, so the list of required ones is the only order there is.
    const keys = [...new Set([...(schema.required ?? []), ...Object.keys(properties)])];
    return {
      kind: "group",
      parts: keys.map((key) => [
        key,
        fieldOf(objectOf(properties[key]), labelOf(key), schema.required?.includes(key) ?? false, depth + 1),
      ]),
    };
  }

  function fieldOf(given: JsonObject, label: string, required: boolean, depth: number): InputField {
    fields += 1;
    const schema = unwrap(given, root);
    const { title, description, nullable } = schema;
    const control = controlOf(schema, required && !nullable, depth);
    return { ...control, label: title || label, description, required, nullable, initial: schema.default };
  }

  return fieldOf(root, "Input", true, 0);
}
