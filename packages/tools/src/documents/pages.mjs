const LISTED = 30;

/** @type {(unit: "page" | "slide", numbers: number[]) => string[]} */
export function notesOnUnread(unit, numbers) {
  if (numbers.length === 0) return [];
  const more = numbers.length > LISTED ? ` and ${numbers.length - LISTED} more` : "";
  const which = `${unit}${numbers.length === 1 ? "" : "s"} ${numbers.slice(0, LISTED).join(", ")}${more}`;
  return [`Not read: ${which}, with little or no text (scanned, a picture or blank).`];
}

/** @type {(unit: "page" | "slide", count: number, limit: number) => { ok: false, cause: string }} */
export function tooMany(unit, count, limit) {
  return {
    ok: false,
    cause: `it has ${count.toLocaleString("en")} ${unit}s, and the limit is ${limit.toLocaleString("en")}. Split it into smaller files`,
  };
}
