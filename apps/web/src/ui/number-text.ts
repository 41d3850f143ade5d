/**
 * A number as people type it: "500,000", "500 000", "$2.50" or "0,7". Null for a blank, and NaN for
 * anything else. A comma groups thousands when exactly three digits follow it; otherwise it is the decimal mark.
 */
export function parseNumber(text: string): number | null {
  const bare = text.replace(/[\s$]/g, "");
  if (bare === "") return null;
  const plain = /^[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/.test(bare)
    ? bare.replaceAll(",", "")
    : bare.replace(",", ".");
  return /^-?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : Number.NaN;
}

export function formatNumber(value: number | null | undefined): string {
  return value?.toLocaleString("en", { maximumFractionDigits: 10 }) ?? "";
}
