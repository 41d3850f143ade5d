import { createParser } from "eventsource-parser";
import { APIError } from "openai";
import { parseJson } from "../json.ts";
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
export async function readReply(
  response: Response,
  draft: ReplyDraft,
  onProgress: () => void,
): Promise<StreamEnd> {
  const reader = response.body?.getReader();
  if (!reader) return "cut";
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
      throw new APIError(undefined, { error: error || json || data }, undefined, response.headers);
    }
    if (!frame) return false;
    if (draft.add(frame)) onProgress();
    if (FAILED_FINISH.test(choice?.finish_reason ?? "")) {
      const message = `the reply ended with "${choice?.finish_reason}"`;
      throw new APIError(undefined, { message }, undefined, response.headers);
    }
    return true;
  }

  try {
    for (let ended = false; !ended; ) {
      // Only the usage follows a finish reason, so a connection that breaks there has lost nothing else.
      const chunk = await reader.read().catch((error: unknown) => {
        if (draft.finishReason) return null;
        throw error;
      });
      if (!chunk) return "whole";
      ended = chunk.done;
      bytes += chunk.value?.length ?? 0;
      if (bytes > MAX_BODY_BYTES) return "endless";
      const text = ended ? "\n\n" : decoder.decode(chunk.value, { stream: true });
      if (plainBody !== null) plainBody += text;
      parser.feed(text);
      for (const { event, data } of events.splice(0)) {
        plainBody = null;
        if (data.startsWith("[DONE]")) return draft.started ? "whole" : "cut";
        // Data that is not even meant as an object, such as "ping", is a keep-alive.
        if (take(data, event) || !data.trimStart().startsWith("{")) continue;
        if (!ended) return "garbled";
      }
    }
    if (plainBody !== null && !response.headers.get("content-type")?.includes("event-stream")) {
      return take(plainBody) && draft.started ? "whole" : "not_an_api";
    }
    return draft.finishReason ? "whole" : "cut";
  } finally {
    release(reader);
  }
}

/** A connection can be used again only if its body is read to the end, which may come just after `[DONE]`. */
function release(reader: ReadableStreamDefaultReader<Uint8Array>): void {
  const cancel = () => {
    clearTimeout(timer);
    reader.cancel().catch(() => {});
  };
  const timer = setTimeout(cancel, DRAIN_MS).unref();
  reader.read().then(cancel, cancel);
}
