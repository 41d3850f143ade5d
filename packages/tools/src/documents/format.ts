import { extname } from "node:path";

export type NamedBytes = { name: string; bytes: Buffer };

export type Format = "pdf" | "docx" | "xlsx" | "pptx" | "csv" | "markdown" | "html" | "text";

/** An Office file is a zip, or an older kind of container when it has a password. */
const OFFICE_SIGNATURES = ["504b0304", "d0cf11e0"];

const OFFICE_NAMES: [RegExp, Format][] = [
  [/^\.do[ct][xm]$/, "docx"],
  [/^\.(xls[xmb]?|xlt[xm]|ods)$/, "xlsx"],
  [/^\.(ppt|pps|pot)[xm]$/, "pptx"],
];

const TEXT_NAMES: [RegExp, Format][] = [
  [/^\.[ct]sv$/, "csv"],
  [/^\.(md|markdown)$/, "markdown"],
  [/^\.x?html?$/, "html"],
];

/** Content counts for more than the name: many an exported "spreadsheet" is a CSV or a web page. */
export function formatOf({ name, bytes }: NamedBytes): Format {
  const extension = extname(name).toLowerCase();
  const named = (names: [RegExp, Format][]) => names.find(([pattern]) => pattern.test(extension))?.[1];
  const start = bytes.toString("latin1", 0, 1024);
  if (start.startsWith("%PDF-") || (extension === ".pdf" && start.includes("%PDF-"))) return "pdf";
  if (OFFICE_SIGNATURES.includes(bytes.toString("hex", 0, 4))) return named(OFFICE_NAMES) ?? "text";
  if (named(OFFICE_NAMES) === "xlsx") return /<(html|table)\b/i.test(start) ? "html" : "csv";
  return named(TEXT_NAMES) ?? "text";
}
