import { setTimeout as pause } from "node:timers/promises";
import { Conversation, type Turn } from "./conversation.ts";
import { nextTurn } from "./script.ts";

/** Slow enough for a person to watch two subagents at work. */
const WORD_MS = 30;
/** A long table is sent in larger pieces, so that no turn takes more than a few seconds. */
const MAX_PIECES = 80;

/** Stands in for the network, so that the demo's replies take the same path through the client as any other. */
export const demoFetch: typeof fetch = async (_address, init) => {
  const turn = await nextTurn(Conversation.parse(await new Response(init?.body).json()));
  const frames = framesOf(turn, init?.signal ?? undefined);
  const body = new ReadableStream<Uint8Array>({
    async pull(controller) {
      const frame = await frames.next();
      if (frame.done) controller.close();
      else controller.enqueue(Buffer.from(`data: ${JSON.stringify({ choices: [frame.value] })}\n\n`));
    },
  });
  return new Response(body, { headers: { "content-type": "text/event-stream" } });
};

async function* framesOf(
  { text, calls = [] }: Turn,
  signal: AbortSignal | undefined,
): AsyncGenerator<object> {
  const words = text.split(/(?<= )/);
  const wordsPerPiece = Math.ceil(words.length / MAX_PIECES);
  for (let at = 0; at < words.length; at += wordsPerPiece) {
    await pause(WORD_MS, undefined, { signal });
    yield { delta: { content: words.slice(at, at + wordsPerPiece).join("") } };
  }
  const toolCalls = calls.map((call, index) => ({
    index,
    function: { name: call.name, arguments: JSON.stringify(call.arguments) },
  }));
  yield { delta: { tool_calls: toolCalls }, finish_reason: calls.length > 0 ? "tool_calls" : "stop" };
}
