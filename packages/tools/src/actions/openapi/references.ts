import { unescape as unescapeUrl } from "node:querystring";
import { cut, type JsonObject, RetinueError, storable } from "@retinue/contracts";

const MAX_HOPS = 20;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

// Real documents stray from the standard, so a part of the wrong type counts as absent.
export const objectOf = (value: unknown): JsonObject => (isObject(value) ? value : {});
export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
export const wordsOf = (value: unknown, maxChars: number): string =>
  typeof value === "string" || typeof value === "number" ? storable(cut(`${value}`, maxChars)).trim() : "";

export const unusable = (reason: string) => new RetinueError("invalid_input", reason);

function target(document: JsonObject, reference: string): unknown {
  const shown = wordsOf(reference, 200);
  if (!reference.startsWith("#/")) {
    throw unusable(`It refers to ${shown}, outside the document. Bundle the document into one file.`);
  }
  let found: unknown = document;
  for (const step of reference.slice(2).split("/")) {
    const key = unescapeUrl(step).replaceAll("~1", "/").replaceAll("~0", "~");
    if (typeof found !== "object" || found === null || !Object.hasOwn(found, key)) {
      throw unusable(`It refers to ${shown}, which is not in the document.`);
    }
    found = Reflect.get(found, key);
  }
  return found;
}

/** What a `$ref` stands for, or the value itself. Nothing outside the document is ever fetched. */
export function resolved(document: JsonObject, value: unknown): JsonObject {
  let found = objectOf(value);
  for (let hops = 0; typeof found.$ref === "string"; hops++) {
    if (hops === MAX_HOPS) throw unusable(`${wordsOf(found.$ref, 200)} refers only to itself.`);
    found = objectOf(target(document, found.$ref));
  }
  return found;
}
