// The benchmark's model, as a process. Unlike the tests' model it keeps and checks no request: it shares
// the machine with what is measured.
import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import { json } from "node:stream/consumers";
import { setTimeout as delay } from "node:timers/promises";
import { messageOf } from "@retinue/contracts";
import { z } from "zod";
import { gate } from "../../model/script.ts";
import { serve } from "../helper-process.ts";
import { now } from "../statistics.ts";
import { CLOSING, type Fields, opening, type Reply, Request, replyTo } from "./script.ts";

const USAGE = { prompt_tokens: 50, completion_tokens: 20, total_tokens: 70 };
const callsByOrder = new Map<string, number>();
const streams = { open: 0, atGate: 0 };
let held = gate();
let serial = 0;

async function writeWords({ i, words, rate, gated }: Fields, write: (word: string) => boolean) {
  write(opening(i));
  if (gated) {
    streams.atGate += 1;
    await held;
    streams.atGate -= 1;
  }
  // Streams that the gate lets go together must not tick together.
  const startedAt = now() + (gated ? (Math.random() * 1000) / rate : 0);
  for (let word = 1; word < words - 1; word++) {
    const earlyMs = rate ? startedAt + (word * 1000) / rate - now() : 0;
    if (earlyMs > 0) await delay(earlyMs);
    if (!write(rate ? ` @${now().toFixed(0)}` : ` word${word}`)) return;
  }
  write(CLOSING);
}

async function stream(reply: Reply, response: ServerResponse): Promise<void> {
  const head = `data: {"id":"reply-${++serial}","object":"chat.completion.chunk","created":0,"model":"scripted"`;
  const send = (delta: object, finish: string | null = null) => {
    response.write(`${head},"choices":[${JSON.stringify({ index: 0, delta, finish_reason: finish })}]}\n\n`);
    return !response.destroyed;
  };
  response.writeHead(200, { "content-type": "text/event-stream" });
  send({ role: "assistant", content: "" });
  if ("calls" in reply) {
    for (const [index, call] of reply.calls.entries()) {
      const written = { name: call.name, arguments: JSON.stringify(call.arguments) };
      send({ tool_calls: [{ index, id: `call_${++serial}`, type: "function", function: written }] });
    }
  } else if ("verdict" in reply) for (const content of reply.verdict.split(/(?= )/)) send({ content });
  else await writeWords(reply.fields, (content) => send({ content }));
  send({}, "calls" in reply ? "tool_calls" : "stop");
  response.end(`${head},"choices":[],"usage":${JSON.stringify(USAGE)}}\n\ndata: [DONE]\n\n`);
}

const server = createServer({ noDelay: true, keepAliveTimeout: 600_000 }, async (request, response) => {
  streams.open += 1;
  response.on("close", () => {
    streams.open -= 1;
  });
  try {
    const reply = replyTo(Request.parse(await json(request)));
    const { id, latency } = reply.fields;
    callsByOrder.set(id, (callsByOrder.get(id) ?? 0) + 1);
    if (latency) await delay(latency);
    await stream(reply, response);
  } catch (error) {
    response.writeHead(400, { "content-type": "application/json" });
    response.end(JSON.stringify({ error: { message: messageOf(error) } }));
  }
});
await once(server.listen({ port: Number(process.argv[2]), host: "127.0.0.1", backlog: 4096 }), "listening");

serve({
  address: () => server.address(),
  streams: () => streams,
  calls: (ids) =>
    z
      .array(z.string())
      .parse(ids)
      .map((id) => callsByOrder.get(id) ?? 0),
  openGate() {
    held.open();
    held = gate();
  },
});
