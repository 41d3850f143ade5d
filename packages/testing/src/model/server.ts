import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { json } from "node:stream/consumers";
import { messageOf } from "@retinue/contracts";
import { z } from "zod";
import { describeRequest, RequestBody, type ScriptedRequest } from "./request.ts";
import type { Script, ScriptedReply, SpokenReply } from "./script.ts";

export const SCRIPTED_MODEL = "scripted";

export type ModelServer = {
  baseUrl: string;
  /** Those that were accepted, in order of arrival. */
  requests: ScriptedRequest[];
  /** Why each other request was refused, and each error that the script threw. */
  refusals: string[];
  close(): Promise<void>;
};

type Options = {
  /** What GET /models lists. */
  models?: string[];
  /** When set, a request without this key gets a 401. */
  apiKey?: string;
};

/** An OpenAI-compatible server on loopback whose replies come from `script`. */
export async function startModelServer(script: Script, options: Options = {}): Promise<ModelServer> {
  const requests: ScriptedRequest[] = [];
  const refusals: string[] = [];

  async function answer(request: IncomingMessage, signal: AbortSignal): Promise<ScriptedReply> {
    if (options.apiKey && request.headers.authorization !== `Bearer ${options.apiKey}`) {
      return { status: 401, body: { error: { message: "Incorrect API key.", code: "invalid_api_key" } } };
    }
    const route = `${request.method} ${request.url?.split("?")[0]}`;
    if (route === "GET /v1/models") {
      const data = (options.models ?? [SCRIPTED_MODEL]).map((id) => ({ id, object: "model" }));
      return { status: 200, body: { object: "list", data } };
    }
    if (route !== "POST /v1/chat/completions") return { status: 404, body: "404 page not found" };
    const body = RequestBody.safeParse(await json(request));
    if (!body.success) throw new Error(z.prettifyError(body.error));
    const described = describeRequest(body.data, request.headers, signal);
    requests.push(described);
    return script(described);
  }

  const server = createServer({ noDelay: true, keepAliveTimeout: 60_000 }, async (request, response) => {
    const hangUp = new AbortController();
    response.on("close", () => {
      if (!response.writableEnded) hangUp.abort();
    });
    try {
      await send(await answer(request, hangUp.signal), response);
    } catch (error) {
      if (hangUp.signal.aborted) return;
      refusals.push(messageOf(error));
      if (response.headersSent) response.destroy();
      else await send({ status: 400, body: { error: { message: messageOf(error) } } }, response);
    }
  });
  await once(server.listen({ port: 0, host: "127.0.0.1", backlog: 4096 }), "listening");
  const { port } = z.object({ port: z.int() }).parse(server.address());

  return {
    baseUrl: `http://127.0.0.1:${port}/v1`,
    requests,
    refusals,
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
      script.verify?.();
    },
  };
}

async function send(reply: ScriptedReply, response: ServerResponse): Promise<void> {
  if ("status" in reply) {
    const { status, body = "", headers } = reply;
    const type = typeof body === "string" ? "text/plain" : "application/json";
    response.writeHead(status, { "content-type": type, ...headers });
    response.end(typeof body === "string" ? body : JSON.stringify(body));
    return;
  }
  const { frames, end = "done" } = "frames" in reply ? reply : { frames: framesOf(reply) };
  response.writeHead(200, { "content-type": "text/event-stream" });
  for await (const frame of frames) {
    if (response.destroyed) return;
    response.write(typeof frame === "string" ? frame : `data: ${JSON.stringify(frame)}\n\n`);
  }
  if (end === "hang") response.flushHeaders();
  else response.end(end === "done" ? "data: [DONE]\n\n" : undefined);
}

async function* framesOf(reply: SpokenReply): AsyncIterable<object> {
  const { text = "", reasoning, calls = [], usage = { input: 10, output: 5 } } = reply;
  const frame = (delta: object, finish: string | null = null) => ({
    object: "chat.completion.chunk",
    choices: [{ index: 0, delta, finish_reason: finish }],
  });
  yield frame({ role: "assistant", reasoning_content: reasoning });
  for await (const content of typeof text === "string" ? [text] : text) yield frame({ content });
  for (const [index, { name, arguments: given, id = `call_${index}` }] of calls.entries()) {
    const written = typeof given === "string" ? given : JSON.stringify(given);
    yield frame({ tool_calls: [{ index, id, type: "function", function: { name, arguments: "" } }] });
    yield frame({ tool_calls: [{ index, function: { arguments: written } }] });
  }
  yield frame({}, reply.finish ?? (calls.length > 0 ? "tool_calls" : "stop"));
  if (!usage) return;
  yield {
    choices: [],
    usage: {
      prompt_tokens: usage.input,
      completion_tokens: usage.output,
      total_tokens: usage.input + usage.output,
      prompt_tokens_details: { cached_tokens: usage.cached ?? 0 },
    },
  };
}
