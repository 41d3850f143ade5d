import { JsonObject } from "@retinue/contracts";

/** Undefined when the text is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function isJsonObject(text: string): boolean {
  return JsonObject.safeParse(parseJson(text)).success;
}
