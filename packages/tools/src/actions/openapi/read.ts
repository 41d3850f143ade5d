import { dirname, join } from "node:path";
import { buffer } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { ACTION_LIMITS, type OpenApiReading, type OpenApiSource, RetinueError } from "@retinue/contracts";
import { decodeText } from "@retinue/infra";
import { MB, runScript } from "@retinue/sandbox";
import { type Actor, demand, openFile } from "@retinue/workspace";
import pLimit from "p-limit";
import { z } from "zod";
import { exchange } from "../../web/exchange.ts";
import { readingOf } from "./reading.ts";
import { unusable } from "./references.ts";

const { documentMegabytes } = ACTION_LIMITS;
const SECONDS = 60;

const readers = pLimit(2);

const Parsed = z.union([z.object({ problem: z.string() }), z.object({ document: z.unknown().optional() })]);

/** Parses in a process of its own, so that no document can stall the server or take its memory. */
export async function parseDocument(text: string, signal: AbortSignal): Promise<unknown> {
  if (text.trim() === "") throw unusable("The document is empty.");
  if (text.trimStart().startsWith("<")) {
    throw unusable(
      "This is a web page or XML. Give the OpenAPI document itself, often named openapi.json or openapi.yaml.",
    );
  }
  const path = join(dirname(fileURLToPath(import.meta.url)), "parse-script.mjs");
  const result = await runScript(
    { path, input: text, memoryBytes: 1536 * MB },
    { signals: [signal], timeoutMs: SECONDS * 1000, outputBytes: 2 * documentMegabytes * MB },
  );
  if (result.stopped || /out of memory/i.test(result.stderr)) {
    throw new RetinueError(
      "too_large",
      "The document takes too much time or memory to read. Import a part of it.",
    );
  }
  if (result.exitCode !== 0) throw new Error(`The OpenAPI parser failed: ${result.stderr}`);
  const parsed = Parsed.parse(JSON.parse(result.stdout));
  if ("problem" in parsed) throw unusable(parsed.problem);
  return parsed.document;
}

async function uploaded(actor: Actor, fileId: string): Promise<string> {
  const { size, content } = await openFile(actor, fileId);
  if (size <= documentMegabytes * MB) return decodeText(await buffer(content));
  content.destroy();
  throw new RetinueError(
    "too_large",
    `An OpenAPI document can be at most ${documentMegabytes} MB. Import a part of it.`,
  );
}

async function fetched({ services }: Actor, url: string, signal: AbortSignal) {
  const reply = await exchange(
    { url: new URL(url), accept: "application/json, application/yaml, */*;q=0.8" },
    {
      allowPrivateAddress: services.config.allowPrivateAddresses,
      seconds: SECONDS,
      megabytes: documentMegabytes,
      signal,
    },
  );
  if (reply.ok) return { text: decodeText(reply.bytes), origin: reply.url.href };
  throw unusable(
    `${reply.url.host} answered ${reply.status}. Check the address or, if it needs a sign-in, download the document and upload it.`,
  );
}

export async function readOpenApi(
  actor: Actor,
  source: OpenApiSource,
  signal: AbortSignal,
): Promise<OpenApiReading> {
  demand(actor, { to: "add to the library" });
  const { text, origin } = source.url
    ? await fetched(actor, source.url, signal)
    : { text: source.fileId ? await uploaded(actor, source.fileId) : (source.text ?? ""), origin: undefined };
  return readers(async () => readingOf(await parseDocument(text, signal), origin));
}
