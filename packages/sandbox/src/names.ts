/**
 * A name as a model would retype it. macOS saves accents as separate marks and puts a narrow no-break space
 * in the names of screenshots, and nobody can see either.
 */
function retyped(name: string): string {
  return name
    .normalize()
    .replace(/\p{Cf}/gu, "")
    .replace(/\s/g, " ")
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"');
}

/** The one name that looks the same as `wanted`. Between two, there is no guessing. */
export function lookAlike(wanted: string, names: string[]): string | null {
  const [match = null, other] = names.filter((name) => retyped(name) === retyped(wanted));
  return other === undefined ? match : null;
}

/** From 0 to 1: the share of pairs of neighbouring characters that two names have in common. */
export function likeness(a: string, b: string): number {
  const [first, second] = [pairsOf(a), pairsOf(b)];
  return (2 * [...first].filter((pair) => second.has(pair)).length) / (first.size + second.size);
}

function pairsOf(name: string): Set<string> {
  const characters = [...retyped(name).normalize("NFKD").toLowerCase()];
  return new Set(["/", ...characters].map((character, index) => character + (characters[index] ?? "/")));
}

/** In quotes, with what cannot be seen written as an escape, so that two look-alikes can be told apart. */
export function spelledOut(name: string): string {
  const hidden = name === name.normalize() ? /[^\S ]|\p{Cf}/gu : /[^\S ]|\p{Cf}|\p{M}/gu;
  return JSON.stringify(name).replace(hidden, (character) =>
    character.replace(/[\s\S]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`),
  );
}
