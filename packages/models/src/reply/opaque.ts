import { JsonObject, storable } from "@retinue/contracts";

function storableValue(value: unknown): unknown {
  if (typeof value === "string") return storable(value);
  if (Array.isArray(value)) return value.map(storableValue);
  const object = JsonObject.safeParse(value);
  return object.success ? (storableObject(object.data) ?? {}) : value;
}

/** Undefined for an object with nothing in it. */
export function storableObject(object: JsonObject): JsonObject | undefined {
  const entries = Object.entries(object).map(([key, value]) => [storable(key), storableValue(value)]);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** OpenRouter streams a block of reasoning in pieces, and wants it back whole, with its signature. */
export function addReasoningDetail(details: JsonObject[], piece: JsonObject): void {
  const last = details.at(-1);
  const field = piece.type === "reasoning.summary" ? "summary" : "text";
  if (!last || last.type !== piece.type || last.index !== piece.index || "data" in piece || last.signature) {
    details.push({ ...piece });
    return;
  }
  const text = `${last[field] ?? ""}${piece[field] ?? ""}`;
  for (const [key, value] of Object.entries(piece)) last[key] ||= value;
  last[field] = text;
}
