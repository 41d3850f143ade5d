import { isUtf8 } from "node:buffer";
import { posix } from "node:path";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import type { ToolResult } from "@retinue/agent";
import { SANDBOX_HOME } from "@retinue/contracts";
import { MB, megabytes, type ReadFile } from "@retinue/sandbox";
import { fileTypeFromBuffer } from "file-type";
import { z } from "zod";
import type { Tool } from "../tool.ts";
import { documentKind, readDocument } from "./documents/read.ts";
import { pageOf } from "./page.ts";

const IMAGE_TYPES = ["image/png", "image/jpeg", "image/gif", "image/webp"];
/** Once in base64 this is 5 MB, which is the most that some providers take. */
const IMAGE_BYTES = 3.75 * MB;
const TYPE_SAMPLE_BYTES = 4_100;
/** Exports from old systems hold a stray NUL now and then. Even compressed data has more than this share. */
const CONTROL_SHARE = 0.02;

export const readFileTool: Tool<{ path: string; offset?: number | undefined }> = {
  name: "read_file",
  description:
    "Read a file in your sandbox: text, a PDF, DOCX or XLSX as text, or a PNG, JPEG, GIF or WebP image. Long text comes in pages, and each page ends by saying how to get the next.",
  parameters: z.object({
    path: z.string().min(1).describe(`Absolute, or relative to ${SANDBOX_HOME}.`),
    offset: z.int().min(0).optional().describe("The character to start at (not the line). Omit it at first."),
  }),
  readOnly: true,
  repeatable: true,
  async run({ path, offset = 0 }, { sandbox, signal }) {
    const file = await sandbox.readFile(path);
    if (!file.ok) return { ok: false, text: file.message };
    const kind = documentKind(file);
    if (kind) {
      const document = await readDocument(kind, file, signal);
      return document.ok
        ? pageOf(document.text, offset, document.notes)
        : { ok: false, text: document.message };
    }
    const start = file.bytes.subarray(0, TYPE_SAMPLE_BYTES);
    // Without the first check, a CSV that starts with "BMI" or "GIF" would pass for an image.
    const type = start.includes(0) ? await fileTypeFromBuffer(start).catch(() => undefined) : undefined;
    if (type && IMAGE_TYPES.includes(type.mime)) return readImage(file, type.mime);
    return readText(file, offset) ?? refuseBinary(file, type?.mime);
  },
};

function readText({ bytes, size }: ReadFile, offset: number): ToolResult | null {
  const notes: string[] = [];
  let readable = bytes;
  if (bytes.length < size) {
    // Ending on an ASCII byte leaves no half of a character.
    readable = bytes.subarray(0, bytes.findLastIndex((byte) => byte < 0x80) + 1);
    notes.push(
      `Only the first ${megabytes(bytes.length)} of ${megabytes(size)} can be read here. Use bash for the rest.`,
    );
  }
  const utf8 = isUtf8(readable);
  const text = legacyHookDecode(readable, utf8 ? "utf-8" : "windows-1252");
  const sample = text.slice(0, TYPE_SAMPLE_BYTES);
  const controls = [...sample].filter((character) => character < "\t").length;
  if (controls > Math.max(1, sample.length * CONTROL_SHARE)) return null;
  if (!utf8) {
    notes.push(
      "This file is not UTF-8. It was read as UTF-16 if it is marked so, else as Windows-1252; commands see its raw bytes.",
    );
  }
  return pageOf(text, offset, notes);
}

function refuseBinary(file: ReadFile, mediaType: string | undefined): ToolResult {
  const what = mediaType
    ? `a binary file (${mediaType})`
    : "a binary file, or UTF-16 text with no byte order mark";
  return {
    ok: false,
    text: `${file.path} is ${what}, of ${file.size} bytes. This tool reads text, PDF, DOCX, XLSX, PNG, JPEG, GIF and WebP. Use bash to inspect or convert it.`,
  };
}

async function readImage(file: ReadFile, mediaType: string): Promise<ToolResult> {
  if (file.size > IMAGE_BYTES) {
    return {
      ok: false,
      text: `${file.path} is an image of ${megabytes(file.size)}, and one may be at most ${IMAGE_BYTES / MB} MB to be shown. Use a smaller copy.`,
    };
  }
  const { hash, size } = await file.store();
  return {
    ok: true,
    text: `${file.path} is an image (${mediaType}, ${size} bytes).`,
    images: [{ name: posix.basename(file.path), hash, size, mediaType }],
  };
}
