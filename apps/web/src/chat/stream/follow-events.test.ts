import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { ChatEvent } from "@retinue/contracts";
import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { type Connection, followEvents } from "./follow-events.ts";

const frame = (id: number) =>
  `id: ${id}\ndata: ${JSON.stringify({ type: "conversation.idle", runId: "run", id })}\n\n`;
const stream = (response: ServerResponse) => response.writeHead(200, { "content-type": "text/event-stream" });

/** Follows a server that gives these replies in turn, and then says that the chat is gone. */
async function follow(
  replies: ((response: ServerResponse) => void)[],
  signal = new AbortController().signal,
) {
  const seen = { urls: [] as string[], events: [] as ChatEvent[], connections: [] as Connection[] };
  const server = createServer((request, response) => {
    const reply = replies[seen.urls.push(request.url ?? "") - 1];
    if (reply) reply(response);
    else response.writeHead(404).end();
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  await followEvents({
    url: (after) =>
      `http://127.0.0.1:${z.object({ port: z.number() }).parse(server.address()).port}/events?after=${after}`,
    after: 0,
    signal,
    onEvent: (event) => seen.events.push(event),
    onConnection: (connection) => seen.connections.push(connection),
    onServerTime() {},
    pause: async () => {},
  });
  return seen;
}

test("it goes on from its cursor after a cut frame and a 502, and says when it is offline", async () => {
  const { urls, events, connections } = await follow([
    (response) => stream(response).end(`: hello\n\n${frame(1)}${frame(2).slice(0, 30)}`),
    (response) => response.writeHead(502).end("Bad gateway"),
    (response) => stream(response).end(frame(2)),
  ]);
  expect(urls).toEqual(["/events?after=0", "/events?after=1", "/events?after=1", "/events?after=2"]);
  expect(events).toMatchObject([{ id: 1 }, { id: 2 }]);
  expect(connections).toEqual(["live", "connecting", "offline", "live", "connecting", "gone"]);
});

test("a proxy's own page does not pass for a live stream", async () => {
  const { connections } = await follow([
    (response) => response.writeHead(200, { "content-type": "text/html" }).end(),
  ]);
  expect(connections).not.toContain("live");
});

test("a suspended workspace does not pass for a lost connection", async () => {
  const refuse = (response: ServerResponse) => response.writeHead(403).end();
  expect((await follow([refuse, refuse])).connections).toEqual(["refused", "refused", "gone"]);
});

test("it reports an ended session, and goes on after the next sign-in", async () => {
  const { events, connections } = await follow([
    (response) => response.writeHead(401).end(),
    (response) => stream(response).end(frame(1)),
  ]);
  expect(connections.slice(0, 2)).toEqual(["signed_out", "live"]);
  expect(events).toHaveLength(1);
});

test("an abort hangs up and does not reconnect", async () => {
  const hidden = new AbortController();
  let closed: Promise<unknown> | undefined;
  const hold = (response: ServerResponse) => {
    closed = once(response, "close");
    stream(response).write(": hello\n\n", () => hidden.abort());
  };
  const { urls } = await follow([hold], hidden.signal);
  await closed;
  expect(urls).toHaveLength(1);
});
