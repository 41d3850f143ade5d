import {
  type Action,
  type ActionParameter,
  bodyFormat,
  type JsonObject,
  PATH_PLACEHOLDER,
  RetinueError,
} from "@retinue/contracts";
import { namedArguments } from "@retinue/workspace";
import type { Outbound } from "../web/exchange.ts";

type Given = { argument: string; parameter: ActionParameter; value: unknown };
type Pair = [name: string, value: string];

const invalid = (message: string) => new RetinueError("invalid_input", message);
const encode = (text: string) => encodeURIComponent(text.toWellFormed());
const written = (value: unknown) => (typeof value === "string" ? value : JSON.stringify(value));
const isComposite = (value: unknown): value is object => typeof value === "object" && value !== null;

/** A list's items, or an object's names and values, each passed through `escape`. */
function partsOf({ value, parameter }: Given, escaped: (text: string) => string): string[] {
  if (!isComposite(value) || parameter.style === "json") {
    return [escaped(parameter.style === "json" ? JSON.stringify(value) : written(value))];
  }
  if (Array.isArray(value)) return value.map((item) => escaped(written(item)));
  const between = parameter.explode ? "=" : ",";
  return Object.entries(value).map(([key, item]) => `${escaped(key)}${between}${escaped(written(item))}`);
}

function inPath(given: Given): string {
  const { name, style, explode } = given.parameter;
  const parts = partsOf(given, (text) => {
    // No escape keeps these from being read as a move to another path, by URL parsers or by a server that decodes first.
    if (/(^|[/\\])\.\.?($|[/\\;])/.test(text))
      throw invalid(
        `${given.argument} goes into the path, so it cannot be "." or "..", or hold them between slashes.`,
      );
    return encode(text);
  });
  if (parts.join("") === "") throw invalid(`${given.argument} goes into the path, so it cannot be empty.`);
  if (style === "label") return `.${parts.join(explode ? "." : ",")}`;
  if (style !== "matrix") return parts.join(",");
  if (!explode) return `;${encode(name)}=${parts.join(",")}`;
  const named = isComposite(given.value) && !Array.isArray(given.value);
  return parts.map((part) => (named ? `;${part}` : `;${encode(name)}=${part}`)).join("");
}

function bracketed(name: string, value: unknown): Pair[] {
  if (!isComposite(value)) return [[encode(name), encode(value === null ? "" : written(value))]];
  return Object.entries(value).flatMap(([key, inner]) => bracketed(`${name}[${key}]`, inner));
}

/** Escaped, for a query or a form. */
function pairsOf(given: Given): Pair[] {
  const { value } = given;
  const { name, style = "form", explode = style === "form" } = given.parameter;
  if (style === "deepObject") return bracketed(name, value);
  if (explode && style !== "json" && isComposite(value)) {
    return Object.entries(value).map(([key, item]) => [
      encode(Array.isArray(value) ? name : key),
      encode(written(item)),
    ]);
  }
  const parts = partsOf(given, encode);
  const between = style === "spaceDelimited" ? "%20" : style === "pipeDelimited" ? "%7C" : ",";
  return parts.length === 0 ? [] : [[encode(name), parts.join(between)]];
}

const joined = (pairs: Pair[]) => pairs.map((pair) => pair.join("=")).join("&");

function urlOf(address: string, action: Action, given: Given[]): URL {
  const filled = action.path.replace(PATH_PLACEHOLDER, (placeholder, name) => {
    const found = given.find(({ parameter }) => parameter.in === "path" && parameter.name === name);
    return found ? inPath(found) : placeholder;
  });
  const [path = "", ...query] = filled.split("?");
  const url = new URL(address);
  url.pathname = url.pathname.replace(/\/+$/, "") + path;
  const fixed = [url.search.slice(1), query.join("?")].filter(Boolean);
  const pairs = given.filter(({ parameter }) => parameter.in === "query").flatMap(pairsOf);
  const fixedNames = new URLSearchParams(fixed.join("&"));
  const clash = pairs.map(([name]) => decodeURIComponent(name)).find((name) => fixedNames.has(name));
  if (clash !== undefined) throw invalid(`This action fixes ${clash} in its query, so leave it out.`);
  url.search = [...fixed, joined(pairs)].filter(Boolean).join("&");
  return url;
}

function inHeader(given: Given): string {
  const text = partsOf(given, (part) => part).join(",");
  if (/^[\x20-\x7e]*$/.test(text)) return text;
  throw invalid(`${given.argument} goes into a header, which holds only one line of ASCII characters.`);
}

function bodyOf({ wholeBody, contentType }: Action, given: Given[]): string | FormData | undefined {
  const format = bodyFormat(contentType);
  let fields = given;
  if (wholeBody) {
    const [whole] = given;
    if (!whole) return undefined;
    if (format === "json") return JSON.stringify(whole.value);
    if (format === "text") return written(whole.value);
    if (!isComposite(whole.value)) throw invalid(`${whole.argument} must be an object of the form's fields.`);
    fields = Object.entries(whole.value).map(([name, value]) => ({
      ...whole,
      parameter: { ...whole.parameter, name },
      value,
    }));
  }
  if (format === "json") {
    return JSON.stringify(Object.fromEntries(fields.map(({ parameter, value }) => [parameter.name, value])));
  }
  if (format === "form") return joined(fields.flatMap(pairsOf));
  const form = new FormData();
  for (const { parameter, value } of fields) {
    for (const item of [value].flat()) form.append(parameter.name, written(item));
  }
  return form;
}

/** The request that an action makes of these arguments. It throws if one cannot be sent as data. */
export function requestFor(
  address: string,
  action: Action,
  args: JsonObject,
  credentials: Record<string, string>,
): Outbound {
  const named = namedArguments(action);
  const values = new Map(Object.entries(args).filter(([, value]) => value !== null && value !== undefined));
  const unknown = [...values.keys()].filter((name) => !named.has(name));
  if (unknown.length > 0) {
    throw invalid(
      `There is no argument ${unknown.join(", ")}. The action takes ${[...named.keys()].join(", ") || "none"}.`,
    );
  }
  const isJson = bodyFormat(action.contentType) === "json";
  const given = [...named].flatMap(([argument, parameter]): Given[] => {
    if (values.has(argument)) return [{ argument, parameter, value: values.get(argument) }];
    if (args[argument] === null && parameter.required && parameter.in === "body" && isJson)
      return [{ argument, parameter, value: null }];
    if (parameter.required || parameter.in === "path") throw invalid(`${argument} is required.`);
    return [];
  });
  const placed = (place: ActionParameter["in"]) => given.filter(({ parameter }) => parameter.in === place);

  const headers = new Headers(
    placed("header").map((header): Pair => [header.parameter.name, inHeader(header)]),
  );
  // Last, so that a parameter of the same name changes nothing.
  for (const [name, value] of Object.entries(credentials)) headers.set(name, value);
  const hasBody = action.parameters.some((parameter) => parameter.in === "body");
  const body = hasBody ? bodyOf(action, placed("body")) : undefined;
  if (typeof body === "string") headers.set("content-type", action.contentType);
  const accept = "application/json, */*;q=0.8";
  return { url: urlOf(address, action, given), method: action.method, headers, body, accept };
}
