import { detect } from "chardet";
import Papa from "papaparse";

export const PREVIEW = { bytes: 256 * 1024, rows: 200, columns: 50 };

export type Preview = { cut: boolean } & ({ rows: string[][] } | { text: string });

/** Reads the start of a file and drops the rest, so a 100 MB file costs as little as a small one. */
export async function readPreview(body: ReadableStream<Uint8Array>, asTable: boolean): Promise<Preview> {
  const { bytes, cut } = await readStart(body);
  const text = new TextDecoder(detect(bytes) ?? undefined).decode(bytes, { stream: cut });
  if (!asTable) return { text, cut };

  // Excel reads a first line such as `sep=;` as the separator, so programs that export for it write one.
  const [hint = "", delimiter] = /^sep=(.)\r?\n/i.exec(text) ?? [];
  const { data } = Papa.parse<string[]>(text.slice(hint.length), { delimiter, skipEmptyLines: "greedy" });
  const wholeRows = cut && data.length > 1 ? data.slice(0, -1) : data;
  const rows = wholeRows.slice(0, PREVIEW.rows + 1);
  return {
    rows: rows.map((row) => row.slice(0, PREVIEW.columns)),
    cut: cut || rows.length < data.length || rows.some((row) => row.length > PREVIEW.columns),
  };
}

async function readStart(body: ReadableStream<Uint8Array>): Promise<{ bytes: Uint8Array; cut: boolean }> {
  const bytes = new Uint8Array(PREVIEW.bytes);
  const reader = body.getReader();
  let size = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    bytes.set(chunk.value.subarray(0, PREVIEW.bytes - size), size);
    size += chunk.value.length;
    if (size > PREVIEW.bytes) {
      await reader.cancel();
      return { bytes, cut: true };
    }
  }
  return { bytes: bytes.subarray(0, size), cut: false };
}
