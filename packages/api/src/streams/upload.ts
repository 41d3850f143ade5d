import type { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { LIMITS, messageOf, RetinueError } from "@retinue/contracts";
import { type Actor, storeUpload } from "@retinue/workspace";
import busboy from "busboy";
import { bodyChunks } from "../http/request-body.ts";
import type { ActorNow } from "./access-watch.ts";

/** For boundaries, part headers and any small fields beside the file. */
const ENVELOPE_BYTES = 64 * 1024;
const TOO_LARGE = `This file is larger than the limit of ${LIMITS.uploadBytes / 1024 / 1024} MB.`;
const HOW = "Send one file as the multipart field `file`, as `curl -F file=@invoices.csv` does.";

function refusal(error: unknown): RetinueError {
  if (error instanceof RetinueError) return error;
  return new RetinueError("invalid_input", `The upload could not be read (${messageOf(error)}). ${HOW}`);
}

function openParser(request: Request): busboy.Busboy {
  try {
    const headers = { "content-type": request.headers.get("content-type") ?? undefined };
    return busboy({ headers, defParamCharset: "utf8", preservePath: true, limits: { files: 1 } });
  } catch (error) {
    throw refusal(error);
  }
}

type Part = { field: string; name: string; content: Readable };

export async function upload(request: Request, actor: Actor, actorNow: ActorNow): Promise<Response> {
  const parser = openParser(request);
  let extraFiles = false;
  parser.on("filesLimit", () => {
    extraFiles = true;
  });
  const firstFile = new Promise<Part>((resolve) => {
    parser.on("file", (field, content, { filename = "" }) => {
      // The pipeline reports the same failure, also when this stream is not being read yet.
      content.on("error", () => {});
      // Browsers write a quotation mark in a file name as %22.
      resolve({ field, name: filename.replaceAll("%22", '"'), content });
    });
  });
  const parsed = pipeline(bodyChunks(request, LIMITS.uploadBytes + ENVELOPE_BYTES, TOO_LARGE), parser);

  /** It ends only once the whole request has proved sound and its sender still has access, so a refused upload stores nothing. */
  async function* bytesOf(part: Part): AsyncGenerator<Uint8Array> {
    try {
      yield* part.content;
      await parsed;
    } catch (error) {
      throw refusal(error);
    }
    if (extraFiles) throw new RetinueError("invalid_input", `This request holds several files. ${HOW}`);
    await actorNow();
  }

  try {
    const part = await Promise.race([firstFile, parsed]).catch((error: unknown) => {
      throw refusal(error);
    });
    if (part?.field !== "file") throw new RetinueError("invalid_input", `file: ${HOW}`);
    return Response.json(await storeUpload(actor, part.name, bytesOf(part)));
  } finally {
    parser.destroy();
    await Promise.allSettled([parsed]);
  }
}
