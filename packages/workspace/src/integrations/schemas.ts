import { JsonObject, RetinueError, storable } from "@retinue/contracts";

/** References can multiply a small schema into a huge one, so the result is bounded as it is built. */
const MAX_PARTS = 5000;
const MAX_DEPTH = 40;
const MAX_CHARS = 100_000;

/** Keywords that hold no schema, and that providers take. Any other is dropped; the server still applies it. */
const PLAIN_KEYWORDS = [
  ...["type", "title", "description", "enum", "const", "default", "format", "pattern", "multipleOf"],
  ...["minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum"],
  ...["minLength", "maxLength", "minItems", "maxItems"],
];

const isObject = (value: unknown): value is JsonObject =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const objectIn = (value: unknown) => (isObject(value) ? value : undefined);
const listIn = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
const unusable = (reason: string) => new RetinueError("invalid_input", `Its schema ${reason}.`);

type Walk = { root: JsonObject; parts: number; chars: number };

function referent({ root }: Walk, ref: string): unknown {
  const [start, ...steps] = ref.split("/");
  const found = steps.reduce<unknown>((node, step) => {
    const key = decodeURIComponent(step).replaceAll("~1", "/").replaceAll("~0", "~");
    return Array.isArray(node) ? node[Number(key)] : objectIn(node)?.[key];
  }, root);
  if (start !== "#" || found === undefined)
    throw unusable(`refers to ${ref.slice(0, 200)}, which is not in it`);
  return found;
}

/** One schema with the fields of all. A field is required as `all` of them, or any one, must hold. */
function merged(schemas: JsonObject[], all: boolean): JsonObject {
  const result: JsonObject = Object.assign({}, ...schemas);
  const fields = new Map<string, unknown[]>();
  for (const [name, field] of schemas.flatMap((schema) =>
    Object.entries(objectIn(schema.properties) ?? {}),
  )) {
    fields.set(name, all ? [field] : [...(fields.get(name) ?? []), field]);
  }
  if (fields.size > 0) {
    result.properties = Object.fromEntries(
      [...fields].map(([name, variants]) => [name, variants.length > 1 ? { anyOf: variants } : variants[0]]),
    );
  }
  const lists = schemas.map((schema) => listIn(schema.required));
  const required = [...new Set(lists.flat())].filter(
    (name) => all || lists.every((list) => list.includes(name)),
  );
  delete result.required;
  return required.length > 0 ? { ...result, required } : result;
}

/** `open` holds the references that led here: one that comes round again stands for any value. */
function simplified(walk: Walk, value: unknown, open: string[], depth: number): JsonObject {
  if (++walk.parts > MAX_PARTS || depth > MAX_DEPTH) throw unusable("is too large");
  const source = objectIn(value) ?? {};
  const inner = (part: unknown) => simplified(walk, part, open, depth + 1);
  const schema = Object.fromEntries(Object.entries(source).filter(([key]) => PLAIN_KEYWORDS.includes(key)));
  walk.chars += JSON.stringify(schema).length;
  if (walk.chars > MAX_CHARS) throw unusable("is too large");

  // OpenAPI 3.0 and early drafts say these two things in their own way.
  if (source.nullable === true && typeof schema.type === "string") schema.type = [schema.type, "null"];
  for (const bound of ["exclusiveMinimum", "exclusiveMaximum"]) {
    if (typeof schema[bound] === "boolean") delete schema[bound];
  }

  const properties = objectIn(source.properties);
  if (properties) {
    schema.properties = Object.fromEntries(
      Object.entries(properties).map(([key, part]) => [key, inner(part)]),
    );
  }
  walk.chars += JSON.stringify([source.required, Object.keys(properties ?? {})]).length;
  if (Array.isArray(source.required))
    schema.required = source.required.filter((name) => typeof name === "string");
  if (source.additionalProperties !== undefined && !source.patternProperties) {
    const extra = source.additionalProperties;
    schema.additionalProperties = typeof extra === "boolean" ? extra : inner(extra);
  }

  const tuple = [...listIn(source.prefixItems), ...listIn(source.items)];
  if (tuple.length > 0) schema.items = { anyOf: [...tuple, objectIn(source.items) ?? []].flat().map(inner) };
  else if (source.items || [schema.type].flat().includes("array")) schema.items = inner(source.items);

  const choices = [...listIn(source.anyOf), ...listIn(source.oneOf)];
  if (choices.length > 0) schema.anyOf = choices.map(inner);

  const bases = listIn(source.allOf).map(inner);
  const ref = source.$ref;
  if (typeof ref === "string" && !open.includes(ref)) {
    bases.push(simplified(walk, referent(walk, ref), [...open, ref], depth + 1));
  }
  return bases.length > 0 ? merged([...bases, schema], true) : schema;
}

function parametersOf(root: JsonObject): JsonObject {
  const { anyOf, ...own } = simplified({ root, parts: 0, chars: 0 }, root, ["#"], 0);
  // Providers want one plain object at the top.
  const choices = listIn(anyOf).map((choice) => objectIn(choice) ?? {});
  const schema = choices.length > 0 ? merged([merged(choices, false), own], true) : own;
  if (![schema.type ?? "object"].flat().includes("object")) throw unusable("does not describe an object");
  const text = JSON.stringify({ properties: {}, ...schema, type: "object" }, (_key, value: unknown) => {
    if (typeof value === "string") return storable(value);
    const keys = Object.keys(objectIn(value) ?? {});
    if (keys.some((key) => storable(key) !== key)) throw unusable("has a name that is not text");
    return value;
  });
  if (text.length > MAX_CHARS) throw unusable("is too large");
  return JsonObject.parse(JSON.parse(text));
}

/** A tool's input schema as every provider takes it: an object with no references. Or why it cannot be one. */
export function acceptableSchema(schema: unknown): { parameters: JsonObject } | { problem: string } {
  try {
    const root = objectIn(schema ?? {});
    if (!root) throw unusable("is not a JSON Schema");
    return { parameters: parametersOf(root) };
  } catch (error) {
    if (error instanceof RetinueError) return { problem: error.message };
    if (error instanceof URIError) return { problem: "Its schema has a malformed reference." };
    throw error;
  }
}
