import { setTimeout as delay } from "node:timers/promises";
import type { ChatEvent } from "@retinue/contracts";
import { EventSourceParserStream } from "eventsource-parser/stream";
import { patiently } from "../calls.ts";
import type { Connection } from "../connection.ts";

const RECONNECT_MS = 250;

/** A broken stream ends like a closed one, since either is mended by asking again. */
async function* eventsOf({ body }: Response): AsyncGenerator<ChatEvent> {
  if (!body) return;
  try {
    const frames = body.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream());
    for await (const { data } of frames) yield JSON.parse(data);
  } catch {
    return;
  }
}

/** A new chat's events, each stored one once, up to the one that says it is idle. */
export async function* followUntilIdle(
  connection: Connection,
  conversationId: string,
  signal: AbortSignal,
  note: (line: string) => void,
): AsyncGenerator<ChatEvent> {
  const { request } = connection.until(signal);
  let after = 0;
  for (;;) {
    const open = () => request(`/conversations/${conversationId}/events?after=${after}`);
    for await (const event of eventsOf(await patiently(open, signal, note))) {
      if ("id" in event) after = event.id;
      yield event;
      if (event.type === "conversation.idle") return;
    }
    await delay(RECONNECT_MS, null, { signal });
  }
}
