import type { IncomingHttpHeaders, ServerResponse } from "node:http";
import { buffer } from "node:stream/consumers";
import { serve } from "../sso/loopback.ts";

/** `target` is the path and query exactly as they were sent. */
export type Received = {
  method: string;
  target: string;
  url: URL;
  headers: IncomingHttpHeaders;
  body: string;
};

export type Answer = {
  status?: number;
  headers?: Record<string, string>;
  /** Text is HTML unless the headers say otherwise. */
  body?: string | Uint8Array;
  json?: unknown;
};

/** A function that returns nothing has taken over the response. */
export type Responder = (request: Received, response: ServerResponse) => Answer | undefined;

/** A loopback server that records what it receives. */
export async function startHttpServer(respond: Responder) {
  const requests: Received[] = [];
  const server = await serve(async (incoming, response) => {
    const { method = "GET", url: target = "/", headers } = incoming;
    const body = (await buffer(incoming).catch(() => "")).toString();
    const request = { method, target, url: new URL(server.url + target), headers, body };
    requests.push(request);
    const answer = respond(request, response);
    if (!answer) return;
    const isJson = answer.json !== undefined;
    response.writeHead(answer.status ?? 200, {
      "content-type": isJson ? "application/json" : "text/html",
      ...answer.headers,
    });
    response.end(isJson ? JSON.stringify(answer.json) : answer.body);
  });
  return { ...server, requests };
}

/** Serves these paths, each a page's HTML or a whole answer. Any other is a 404. */
export function startPageServer(pages: Record<string, string | Answer>) {
  return startHttpServer(({ url }) => {
    const page = pages[url.pathname] ?? { status: 404, body: "Not found" };
    return typeof page === "string" ? { body: page } : page;
  });
}
