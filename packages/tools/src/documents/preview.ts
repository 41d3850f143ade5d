import { type FileRef, PREVIEW_LIMITS, type Preview, RetinueError } from "@retinue/contracts";
import { megabytes } from "@retinue/sandbox";
import Papa from "papaparse";
import { type Extracted, extractText, type Section } from "./extract.ts";
import { formatOf } from "./format.ts";
import { read as readCsv } from "./formats/csv.mjs";
import { read as readText } from "./formats/text.mjs";
import { DOCUMENT_LIMITS } from "./limits.ts";

type OpenFile = Pick<FileRef, "name" | "size"> & { content: AsyncIterable<Uint8Array> };

/** A sheet's row as agents get it: its number, then cells that may hold quoted line breaks. */
const NUMBERED_ROW = /^\d+: ((?:"[^"]*"|[^"\n])*)/gm;

/** The start of a file, through the readers that agents use, so that both see the same. */
export async function previewFile({ name, size, content }: OpenFile, signal: AbortSignal): Promise<Preview> {
  const { workbookBytes } = PREVIEW_LIMITS;
  const bytes = await readStart(content, size > workbookBytes ? PREVIEW_LIMITS.bytes : workbookBytes);
  const format = formatOf({ name, bytes });
  if (format === "xlsx") {
    if (size > workbookBytes)
      throw noPreview(`a workbook may be at most ${megabytes(workbookBytes)} for that`);
    return workbookPreview(sectionsOf(await extractText({ name, bytes }, { signal, format })));
  }

  const cut = size > PREVIEW_LIMITS.bytes;
  const read = format === "csv" ? readCsv : readText;
  const text = sectionsOf(await read(cut ? wholeLines(bytes) : bytes, DOCUMENT_LIMITS))[0]?.text ?? "";
  if (format !== "csv") return { text: cut ? text.replace(/\uFFFD+$/, "") : text, cut };
  const table = tableOf(text, cut);
  return { tables: [{ name: null, rows: table.rows }], cut: table.cut };
}

async function readStart(content: OpenFile["content"], enough: number): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of content) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > enough) break;
  }
  return Buffer.concat(chunks);
}

/** Half a character would mislead the guess at the encoding. The length is even, as UTF-16 needs. */
function wholeLines(bytes: Buffer): Buffer {
  const { bytes: limit } = PREVIEW_LIMITS;
  const lineEnd = bytes.lastIndexOf("\n", limit - 1);
  return bytes.subarray(0, lineEnd > limit / 2 ? lineEnd + (lineEnd % 2) : limit);
}

function workbookPreview(sheets: Section[]): Preview {
  const shown = sheets.slice(0, PREVIEW_LIMITS.sheets).map(({ location, text }) => {
    const start = text.slice(0, PREVIEW_LIMITS.bytes);
    const table = tableOf(start.replace(NUMBERED_ROW, "$1"), start.length < text.length);
    return { name: location?.replace(/^sheet /, "") ?? null, ...table };
  });
  return {
    tables: shown.map(({ name, rows }) => ({ name, rows })),
    cut: shown.length < sheets.length || shown.some(({ cut }) => cut),
  };
}

function tableOf(commaSeparated: string, isStart: boolean): { rows: string[][]; cut: boolean } {
  const { data } = Papa.parse<string[]>(commaSeparated, {
    delimiter: ",",
    newline: "\n",
    skipEmptyLines: true,
  });
  const wholeRows = isStart && data.length > 1 ? data.slice(0, -1) : data;
  const rows = wholeRows.slice(0, PREVIEW_LIMITS.rows + 1);
  return {
    rows: rows.map((row) => row.slice(0, PREVIEW_LIMITS.columns)),
    cut: isStart || rows.length < data.length || rows.some((row) => row.length > PREVIEW_LIMITS.columns),
  };
}

function sectionsOf(document: Extracted): Section[] {
  if (!document.ok) throw noPreview(document.cause);
  return document.sections;
}

function noPreview(cause: string): RetinueError {
  return new RetinueError("invalid_input", `This file has no preview: ${cause}. You can still download it.`);
}
