import { JsonObject } from "@retinue/contracts";
import { APIError } from "openai";
import { z } from "zod";

/** A fault that the server reported, with an error status or inside a stream. */
export type Refusal = {
  /** Null inside a stream, unless the frame names one. */
  status: number | null;
  /** Codes, types and messages together, for matching. */
  text: string;
  /** The server's own sentence, for people. */
  said: string;
  retryAfterMs: number | null;
};

const MAX_TEXT_CHARS = 8000;
const StatusInFrame = z.object({ error: z.object({ code: z.coerce.number().int().min(400).max(599) }) });

export function refusalOf(error: unknown): Refusal | null {
  if (!(error instanceof APIError) || !error.headers) return null;
  // Validation errors repeat the request under `input`, and a person's words must not be taken for the server's.
  const text = JSON.stringify(error.error ?? "", (key, value) =>
    key === "input" || key === "failed_generation" ? undefined : value,
  ).slice(0, MAX_TEXT_CHARS);
  return {
    status: error.status ?? StatusInFrame.safeParse(error.error).data?.error.code ?? null,
    text,
    said: sentenceIn(error.error),
    retryAfterMs: retryAfterMs(error.headers, text),
  };
}

function sentenceIn(body: unknown): string {
  if (typeof body === "string") return /^\s*<(!doctype|html)/i.test(body) ? "" : body;
  if (Array.isArray(body)) return sentenceIn(body[0]);
  const fields = JsonObject.safeParse(body).data;
  if (!fields) return "";
  // OpenRouter's own message says only that the provider behind it failed.
  const upstream = JsonObject.safeParse(fields.metadata).data?.raw;
  const sentence = [upstream, fields.message, fields.error, fields.detail, fields.msg]
    .map(sentenceIn)
    .find(Boolean);
  return sentence && Array.isArray(fields.loc) ? `${fields.loc.join(".")}: ${sentence}` : (sentence ?? "");
}

const UNIT_MS: Record<string, number> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000 };

function retryAfterMs(headers: Headers, text: string): number | null {
  const exact = Number(headers.get("retry-after-ms") || Number.NaN);
  if (exact >= 0) return Math.ceil(exact);
  const header = headers.get("retry-after") || "none";
  const fromHeader = Number.isNaN(Number(header)) ? Date.parse(header) - Date.now() : Number(header) * 1000;
  if (!Number.isNaN(fromHeader)) return Math.max(0, Math.ceil(fromHeader));
  // Gemini gives the time only in the body, as others do for a fault inside a stream.
  const worded = /(?:try again in|retry in|retry after|retryDelay\W+) ?((?:[\d.]+ ?(?:ms|s|m|h))+)/i.exec(
    text,
  )?.[1];
  if (!worded) return null;
  const parts = [...worded.matchAll(/([\d.]+) ?(ms|s|m|h)/g)];
  const total = parts.reduce((sum, [, amount, unit = ""]) => sum + Number(amount) * (UNIT_MS[unit] ?? 0), 0);
  return Number.isNaN(total) ? null : Math.ceil(total);
}
