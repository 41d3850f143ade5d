import type { Completion } from "./completion.ts";
import { errorBody, errorResponse, Refusal } from "./errors.ts";

/** `holdMs`: how long a whole answer's status waits for the outcome. `beatMs`: the longest silence after that. */
export type Pace = { holdMs: number; beatMs: number };

export type Answering = {
  head: { id: string; created: number; model: string };
  pace: Pace;
  /** Never rejects. */
  answer(onText?: (text: string) => void): Promise<Completion | Refusal>;
  hangUp(): void;
};

type Write = (text: string) => void;

/** A response that writes `beat` now and then until `work` is done, so that no proxy takes it for dead. */
function keptAlive(
  { pace, hangUp }: Answering,
  contentType: string,
  beat: string,
  work: (write: Write) => Promise<void>,
): Response {
  let open = true;
  const body = new ReadableStream<Uint8Array>({
    async start(controller) {
      const write: Write = (text) => {
        if (open) controller.enqueue(Buffer.from(text));
      };
      // Headers leave with the first bytes.
      write(beat);
      const timer = setInterval(write, pace.beatMs, beat);
      await work(write).finally(() => clearInterval(timer));
      if (open) controller.close();
    },
    cancel() {
      open = false;
      hangUp();
    },
  });
  const headers = {
    "content-type": contentType,
    "cache-control": "no-store, no-transform",
    "x-accel-buffering": "no",
    // Kept alive after its answer, the connection would hold up a server that is stopping.
    connection: "close",
  };
  return new Response(body, { headers });
}

export function streamed(answering: Answering, includeUsage: boolean): Response {
  const head = { ...answering.head, object: "chat.completion.chunk", ...(includeUsage && { usage: null }) };
  const chunk = (delta: object, finishReason: string | null = null) => ({
    ...head,
    choices: [{ index: 0, delta, logprobs: null, finish_reason: finishReason }],
  });
  return keptAlive(answering, "text/event-stream; charset=utf-8", ": working\n\n", async (write) => {
    const send = (data: object) => write(`data: ${JSON.stringify(data)}\n\n`);
    send(chunk({ role: "assistant", content: "" }));
    const end = await answering.answer((content) => send(chunk({ content })));
    if (end instanceof Refusal) return send(errorBody(end));
    send({ ...chunk({}, end.finishReason), retinue: end.retinue });
    if (includeUsage) send({ ...head, choices: [], usage: end.usage });
    write("data: [DONE]\n\n");
  });
}

/**
 * A failure after a 200. OpenAI's clients take any JSON for an answer, and Python's repeats a request whose
 * connection breaks. At a whole body that is not JSON they throw, once. Node quotes its first ten characters.
 */
const lateFailure = (refusal: Refusal) => `Run failed\n${JSON.stringify(errorBody(refusal))}\n`;

/** An early end has its true status. A late one follows a 200 and white space, which JSON allows. */
export async function whole(answering: Answering): Promise<Response> {
  function bodyOf({ content, finishReason, usage, retinue }: Completion) {
    const message = { role: "assistant", content, refusal: null };
    const choices = [{ index: 0, message, logprobs: null, finish_reason: finishReason }];
    return { ...answering.head, object: "chat.completion", choices, usage, retinue };
  }

  const ending = answering.answer();
  let timer: NodeJS.Timeout | undefined;
  const held = new Promise<null>((resolve) => {
    timer = setTimeout(resolve, answering.pace.holdMs, null);
  });
  const early = await Promise.race([ending, held]);
  clearTimeout(timer);
  if (early) return early instanceof Refusal ? errorResponse(early) : Response.json(bodyOf(early));
  return keptAlive(answering, "application/json", "\n", async (write) => {
    const end = await ending;
    write(end instanceof Refusal ? lateFailure(end) : JSON.stringify(bodyOf(end)));
  });
}
