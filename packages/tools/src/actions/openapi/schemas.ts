import type { JsonObject } from "@retinue/contracts";
import { isObject, listOf, objectOf, resolved, unusable, wordsOf } from "./references.ts";

/** A model reads an action's schemas at every step, and references can multiply them without end. */
const BUDGET_CHARS = 16_000;
const DEPTHS = [6, 4, 3, 2, 1];
const MAX_ALL_OF_DEPTH = 12;
const MAX_ENUM_VALUES = 100;
const TYPES = ["string", "number", "integer", "boolean", "array", "object"] as const;
const BOUNDS = ["minimum", "maximum", "minLength", "maxLength", "minItems", "maxItems"];

/** `open` holds the schemas that enclose this one, by which a circle is recognised. */
type Walk = { document: JsonObject; leftChars: number; open: Set<JsonObject> };

const isPlain = (value: unknown) =>
  typeof value === "number" ||
  typeof value === "boolean" ||
  (typeof value === "string" && value.length <= 200);

/** The schema with its `allOf` folded in. */
function merged(walk: Walk, value: unknown, within: JsonObject[] = []): JsonObject {
  const own = resolved(walk.document, value);
  walk.leftChars -= 10;
  if (!Array.isArray(own.allOf)) return own;
  if (within.includes(own) || within.length > MAX_ALL_OF_DEPTH || walk.leftChars < 0) return {};
  const parts = [...own.allOf.map((part) => merged(walk, part, [...within, own])), own];
  const properties = Object.fromEntries(parts.flatMap((part) => Object.entries(objectOf(part.properties))));
  return {
    ...Object.fromEntries(parts.flatMap((part) => Object.entries(part))),
    ...(Object.keys(properties).length > 0 && { properties }),
    required: parts.flatMap((part) => listOf(part.required)),
  };
}

export function typeOf(schema: JsonObject): (typeof TYPES)[number] | undefined {
  const named = [schema.type].flat().flatMap((type) => TYPES.filter((known) => known === type));
  return named[0] ?? (schema.properties ? "object" : schema.items ? "array" : undefined);
}

function takesNull({ nullable, type, oneOf, anyOf }: JsonObject): boolean {
  const types = [type, ...listOf(oneOf ?? anyOf).map((part) => objectOf(part).type)];
  return nullable === true || types.flat().includes("null");
}

function orNull(schema: JsonObject): JsonObject {
  if (Array.isArray(schema.anyOf)) return { ...schema, anyOf: [...schema.anyOf, { type: "null" }] };
  return { ...schema, nullable: true, ...(Array.isArray(schema.enum) && { enum: [...schema.enum, null] }) };
}

function inlined(walk: Walk, value: unknown, depth: number): JsonObject {
  if (walk.leftChars < 0) return {};
  const source = resolved(walk.document, value);
  const schema = merged(walk, source);
  const type = typeOf(schema);
  const description = wordsOf(objectOf(value).description ?? schema.description, depth > 0 ? 300 : 100);
  const choices = "const" in schema ? [schema.const] : listOf(schema.enum);
  const values = choices.length <= MAX_ENUM_VALUES ? choices.filter(isPlain) : [];
  const result: JsonObject = {
    ...(type && { type }),
    ...(description && { description }),
    // Unquoted in YAML, the values of a list of strings may have been read as numbers.
    ...(values.length > 0 && { enum: type === "string" ? values.map(String) : values }),
    ...(typeof schema.format === "string" && { format: wordsOf(schema.format, 40) }),
    ...(isPlain(schema.default) && { default: schema.default }),
    ...Object.fromEntries(
      BOUNDS.filter((key) => typeof schema[key] === "number").map((key) => [key, schema[key]]),
    ),
  };
  walk.leftChars -= JSON.stringify(result).length;
  if (depth === 0 || walk.open.has(source)) return result;

  walk.open.add(source);
  const inner = (part: unknown, levels = 1) => inlined(walk, part, depth - levels);
  if (isObject(schema.properties)) {
    const sent = Object.entries(schema.properties).filter(
      ([, property]) =>
        objectOf(property).readOnly !== true && resolved(walk.document, property).readOnly !== true,
    );
    for (const [name] of sent) walk.leftChars -= name.length;
    const demanded = new Set(listOf(schema.required));
    // Null for an optional field is left out of the request, so only a required one offers it.
    const field = (name: string, property: unknown) =>
      demanded.has(name) && takesNull(merged(walk, property)) ? orNull(inner(property)) : inner(property);
    result.properties = Object.fromEntries(sent.map(([name, property]) => [name, field(name, property)]));
    const required = sent.map(([name]) => name).filter((name) => demanded.has(name));
    if (required.length > 0) result.required = required;
  }
  if (isObject(schema.additionalProperties)) result.additionalProperties = inner(schema.additionalProperties);
  if (type === "array") result.items = inner(schema.items);
  const alternatives = listOf(schema.oneOf ?? schema.anyOf)
    .filter((part) => objectOf(part).type !== "null")
    .map((part) => inner(part))
    .filter((part) => Object.keys(part).length > 0);
  walk.open.delete(source);
  if (alternatives.length > 1) return { ...result, anyOf: alternatives };
  return { ...alternatives[0], ...result };
}

/** An operation's schemas without references, to the greatest depth at which they fit the budget together. */
export function inlineSchemas(document: JsonObject, schemas: unknown[]): JsonObject[] {
  for (const depth of DEPTHS) {
    const leftChars = depth === 1 ? BUDGET_CHARS * 3 : BUDGET_CHARS;
    const walk: Walk = { document, leftChars, open: new Set() };
    const result = schemas.map((schema) => inlined(walk, schema, depth));
    if (walk.leftChars >= 0) return result;
  }
  throw unusable(
    "Its parameters are too many to describe to a model. Add it by hand, with those that you need.",
  );
}
