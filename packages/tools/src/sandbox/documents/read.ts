import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { MB, megabytes, type ReadFile, type Refusal, runScript } from "@retinue/sandbox";
import pLimit from "p-limit";
import { z } from "zod";

const MEMORY_BYTES = 768 * MB;
const SECONDS = 60;
const TEXT_CHARS = 2_000_000;

const parsers = pLimit(2);

const Parsed = z.union([
  z.object({ ok: z.literal(true), text: z.string(), notes: z.array(z.string()) }),
  z.object({ ok: z.literal(false), cause: z.string() }),
]);
export type Parsed = z.infer<typeof Parsed>;

type Kind = "pdf" | "docx" | "xlsx";

/** An Office file is a zip, or an older kind of container when it has a password. */
const OFFICE_SIGNATURES = ["504b0304", "d0cf11e0"];

/** A file with an Office name but other content, such as a renamed CSV, is not a document. */
export function documentKind({ path, bytes }: ReadFile): Kind | null {
  const name = path.toLowerCase();
  const pdfStart = bytes.subarray(0, 1024).indexOf("%PDF-");
  if (pdfStart === 0 || (pdfStart > 0 && name.endsWith(".pdf"))) return "pdf";
  if (!OFFICE_SIGNATURES.includes(bytes.toString("hex", 0, 4))) return null;
  if (name.endsWith(".docx")) return "docx";
  return /\.xls[xm]?$/.test(name) ? "xlsx" : null;
}

/** Parses in a process of its own, so that no file can stall the worker or take its memory. */
export async function readDocument(
  kind: Kind,
  file: ReadFile,
  signal: AbortSignal,
): Promise<Extract<Parsed, { ok: true }> | Refusal> {
  const refuse = (cause: string): Refusal => ({ ok: false, message: `${file.path} was not read: ${cause}.` });
  if (file.bytes.length < file.size) {
    return refuse(
      `it is ${megabytes(file.size)}, and a document may be at most ${megabytes(file.bytes.length)}`,
    );
  }
  const path = join(dirname(fileURLToPath(import.meta.url)), "parse-script.mjs");
  const result = await parsers(() =>
    runScript(
      { path, args: [kind, `${TEXT_CHARS}`], input: file.bytes, memoryBytes: MEMORY_BYTES },
      // JSON spends up to six bytes on a character.
      { signals: [signal], timeoutMs: SECONDS * 1000, outputBytes: TEXT_CHARS * 6 + MB },
    ),
  );
  if (result.stopped === "timeout")
    return refuse(`it takes over ${SECONDS} seconds to parse. Ask for it in parts`);
  if (result.stopped) return refuse("reading was stopped");
  if (/out of memory/i.test(result.stderr)) {
    return refuse(`it takes over ${megabytes(MEMORY_BYTES)} of memory to parse. Ask for it in parts`);
  }
  if (result.exitCode !== 0) return refuse("the parser failed on it");
  const parsed = Parsed.parse(JSON.parse(result.stdout));
  return parsed.ok ? parsed : refuse(parsed.cause);
}
