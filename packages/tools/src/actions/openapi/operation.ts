import {
  ACTION_LIMITS,
  Action,
  ActionParameter,
  bodyFormat,
  isReservedHeader,
  type JsonObject,
  PATH_PLACEHOLDER,
} from "@retinue/contracts";
import { isObject, listOf, objectOf, resolved, unusable, wordsOf } from "./references.ts";
import { inlineSchemas, typeOf } from "./schemas.ts";

export type Operation = {
  document: JsonObject;
  name: string;
  method: string;
  path: string;
  /** The path item, which holds what its operations share. */
  item: JsonObject;
  fields: JsonObject;
  /** In lower case. A connection fills it, though many documents also list it as a parameter. */
  credentialHeader: string | null;
};

const PREFERRED_FORMATS = ["json", "form", "multipart", "text"];

/** Those of the path item, unless the operation has its own of the same name and place. */
function declaredParameters({ document, item, fields, path, credentialHeader }: Operation): JsonObject[] {
  const placeholders = [...path.matchAll(PATH_PLACEHOLDER)].map(([, name]) => name);
  const listed = [...listOf(item.parameters), ...listOf(fields.parameters)];
  if (listed.length > ACTION_LIMITS.parameters)
    throw unusable(`It has over ${ACTION_LIMITS.parameters} parameters.`);
  const all = [
    ...placeholders.map((name): JsonObject => ({ name, in: "path", schema: { type: "string" } })),
    ...listed.map((parameter) => resolved(document, parameter)),
  ];
  const distinct = new Map(
    all.map((given) => [`${wordsOf(given.in, 20)} ${wordsOf(given.name, 200)}`, given]),
  );
  return [...distinct.values()].filter((parameter) => {
    const name = wordsOf(parameter.name, 200);
    if (parameter.in === "path") return placeholders.includes(name);
    if (parameter.in === "header") return !isReservedHeader(name) && name.toLowerCase() !== credentialHeader;
    if (parameter.in === "query") return true;
    if (parameter.in !== "cookie")
      throw unusable(`OpenAPI 3 has no parameters in "${wordsOf(parameter.in, 20)}".`);
    if (parameter.required === true)
      throw unusable(`It needs the cookie ${name}, and actions send no cookies.`);
    return false;
  });
}

function parameterOf(declared: JsonObject, { description, ...schema }: JsonObject) {
  const style = declared.content ? "json" : ActionParameter.shape.style.safeParse(declared.style).data;
  return {
    name: wordsOf(declared.name, 200),
    in: declared.in,
    type: typeOf(schema) ?? "string",
    description: wordsOf(declared.description ?? description, 500),
    required: declared.in === "path" || declared.required === true,
    schema,
    ...(style && { style }),
    ...(typeof declared.explode === "boolean" && { explode: declared.explode }),
  };
}

const isFile = (schema: unknown) =>
  objectOf(schema).format === "binary" || objectOf(objectOf(schema).items).format === "binary";

function chosenBody({ document, fields, method }: Operation) {
  const { content, required, description } = resolved(document, fields.requestBody);
  const [best] = Object.entries(objectOf(content))
    .map(([type, media]) => {
      const contentType = type
        .replace(/;.*/s, "")
        .trim()
        .replace(/^(\*|application)\/\*(\+json)?$/, "application/json");
      return { contentType, format: bodyFormat(contentType), media: objectOf(media) };
    })
    .filter(
      ({ format, contentType }) =>
        format !== "text" || /^text\/[^*]|xml$|yaml$|ndjson$|graphql$/.test(contentType),
    )
    .sort((a, b) => PREFERRED_FORMATS.indexOf(a.format) - PREFERRED_FORMATS.indexOf(b.format));
  if (method === "GET" || method === "HEAD") {
    if (required === true) throw unusable(`It needs a body, which a ${method} request cannot have.`);
    return null;
  }
  if (!best && Object.keys(objectOf(content)).length > 0)
    throw unusable("It uploads a file, which actions cannot do.");
  return best ? { ...best, required: required === true, description } : null;
}

function bodyParameters(body: NonNullable<ReturnType<typeof chosenBody>>, schema: JsonObject) {
  const { contentType, format, required, description, media } = body;
  const properties = Object.entries(objectOf(schema.properties));
  const files = format === "multipart" ? properties.filter(([, property]) => isFile(property)) : [];
  const demanded = listOf(schema.required);
  if (
    files.length > 0 &&
    (files.length === properties.length || files.some(([name]) => demanded.includes(name)))
  ) {
    throw unusable("It uploads a file, which actions cannot do.");
  }
  const hasFields = properties.length > 0 && properties.length <= ACTION_LIMITS.parameters / 2;
  if (format === "text" || !hasFields || schema.anyOf || schema.additionalProperties) {
    const whole =
      format === "text" ? { type: "string" } : schema.anyOf ? schema : { type: "object", ...schema };
    const declared = { name: "body", in: "body", required, description };
    return { contentType, wholeBody: true, parameters: [parameterOf(declared, whole)] };
  }
  const parameters = properties
    .filter((property) => !files.includes(property))
    .map(([name, property]) => {
      const { style, explode } = objectOf(objectOf(media.encoding)[name]);
      const declared = { name, in: "body", required: demanded.includes(name), style, explode };
      return parameterOf(declared, objectOf(property));
    });
  return { contentType, wholeBody: false, parameters };
}

/** It throws the reason why an operation cannot be an action. */
export function actionOf(operation: Operation): Action {
  const { document, name, method, path, fields } = operation;
  if (method === "TRACE") throw unusable("Actions cannot send TRACE requests.");
  const declared = declaredParameters(operation);
  const body = chosenBody(operation);
  const [bodySchema = {}, ...schemas] = inlineSchemas(document, [
    body?.format === "text" ? undefined : body?.media.schema,
    ...declared.map(({ schema, content }) =>
      isObject(content) ? objectOf(Object.values(content)[0]).schema : (schema ?? { type: "string" }),
    ),
  ]);
  const sent = body && bodyParameters(body, bodySchema);
  const title = wordsOf(fields.summary, 200);
  const action = Action.safeParse({
    name,
    title,
    description: [...new Set([title, wordsOf(fields.description, 800)])].filter(Boolean).join("\n\n"),
    method,
    path,
    ...sent,
    parameters: [
      ...declared.map((parameter, index) => parameterOf(parameter, schemas[index] ?? {})),
      ...(sent?.parameters ?? []),
    ],
  });
  if (action.success) return action.data;
  throw unusable(action.error.issues[0]?.message ?? "It cannot be described as an action.");
}
