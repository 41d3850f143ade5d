import { finished, type Readable } from "node:stream";
import { createParser } from "eventsource-parser";
import { APIError } from "openai";
import { parseJson } from "../json.ts";
import type { ReplyStream } from "../providers/chat.ts";
import type { ReplyDraft } from "./draft.ts";
import { Frame } from "./frame.ts";

/** More than the longest reply of any model, at a frame a token. */
const MAX_BODY_BYTES = 64 * 1024 * 1024;
const DRAIN_MS = 1000;
const FAILED_FINISH = /error|insufficient_system_resource|malformed_function_call|^abort/i;

export type StreamEnd = "whole" | "cut" | "garbled" | "endless" | "not_an_api";

/**
 * Reads the body into the draft, and throws an APIError for a fault that the server reports inside it.
 * The `openai` client's own reader hides `[DONE]`, which is all that tells some whole replies from cut ones.
 */
export function readReply(
  { headers, body }: ReplyStream,
  draft: ReplyDraft,
  onProgress: () => void,
): Promise<StreamEnd> {
  const decoder = new TextDecoder();
  const events: { event?: string; data: string }[] = [];
  const parser = createParser({ onEvent: (event) => events.push(event) });
  /** The body, for as long as it may turn out not to be an event stream. */
  let plainBody: string | null = "";
  let bytes = 0;

  /** False for data that is not a frame. */
  function take(data: string, event?: string): boolean {
    const json = parseJson(data);
    const frame = Frame.safeParse(json).data;
    const choice = frame?.choices?.[0];
    const error = frame?.error || choice?.error || frame?.x_groq?.error;
    if (error || event === "error" || frame?.object === "error") {
      throw new APIError(undefined, { error: error || json || data }, undefined, headers);
    }
    if (!frame) return false;
    if (draft.add(frame)) onProgress();
    if (FAILED_FINISH.test(choice?.finish_reason ?? "")) {
      const message = `the reply ended with "${choice?.finish_reason}"`;
      throw new APIError(undefined, { message }, undefined, headers);
    }
    return true;
  }

  /** Null while more is to come. */
  function feed(text: string, isLast: boolean): StreamEnd | null {
    if (plainBody !== null) plainBody += text;
    parser.feed(text);
    for (const { event, data } of events.splice(0)) {
      plainBody = null;
      if (data.startsWith("[DONE]")) return draft.started ? "whole" : "cut";
      // Data that is not even meant as an object, such as "ping", is a keep-alive.
      if (take(data, event) || !data.trimStart().startsWith("{")) continue;
      if (!isLast) return "garbled";
    }
    if (!isLast) return null;
    if (plainBody !== null && !headers.get("content-type")?.includes("event-stream")) {
      return take(plainBody) && draft.started ? "whole" : "not_an_api";
    }
    return draft.finishReason ? "whole" : "cut";
  }

  // Listeners, since a promise for each token would cost as much as reading it.
  return new Promise((resolve, reject) => {
    let isOver = false;
    const step = (read: () => StreamEnd | null) => {
      if (isOver) return;
      try {
        const end = read();
        if (!end) return;
        resolve(end);
      } catch (error) {
        reject(error);
      }
      isOver = true;
      release(body);
    };
    body.on("data", (chunk: Uint8Array) => {
      bytes += chunk.length;
      step(() => (bytes > MAX_BODY_BYTES ? "endless" : feed(decoder.decode(chunk, { stream: true }), false)));
    });
    finished(body, (error) =>
      step(() => {
        if (!error) return feed("\n\n", true);
        // Only the usage follows a finish reason, so a connection that breaks there has lost nothing else.
        if (draft.finishReason) return "whole";
        throw error;
      }),
    );
  });
}

/** A connection can be used again only if its body is read to the end, which may come just after `[DONE]`. */
function release(body: Readable): void {
  if (body.destroyed) return;
  const hangUp = () => body.destroy();
  const timer = setTimeout(hangUp, DRAIN_MS).unref();
  body.on("data", hangUp).on("close", () => clearTimeout(timer));
}
