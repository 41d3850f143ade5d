import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { faultIn, frame, modelAt, providerAt, replyOf, useModelServers } from "../client.fixture.ts";

const connect = useModelServers();
const WORDS = `data: ${JSON.stringify(frame({ content: "Hi" }))}\n\n`;
const FINISH = `data: ${JSON.stringify(frame({}, "stop"))}\n\n`;

async function serve(answer: (response: ServerResponse) => void) {
  const server = createServer((request, response) => request.resume().on("end", () => answer(response)));
  onTestFinished(() => server.close().closeAllConnections());
  const sockets = { opened: 0, closed: 0 };
  server.on("connection", (socket) => {
    sockets.opened++;
    socket.on("close", () => sockets.closed++);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = z.object({ port: z.number() }).parse(server.address());
  const { ask } = await connect([]);
  return { sockets, ask: () => ask({ model: modelAt(providerAt(`http://127.0.0.1:${port}/v1`)) }) };
}

test("calls that follow each other use their connections again", async () => {
  const { ask, sockets } = await serve((response) => response.end(`${WORDS}data: [DONE]\n\n`));
  for (let call = 0; call < 6; call++) expect(replyOf(await ask()).text).toBe("Hi");
  // The next call may begin just before the last one's connection is free.
  expect(sockets.opened).toBeLessThanOrEqual(2);
});

test("a server that keeps the stream open after [DONE] is not waited for, and is hung up on", async () => {
  const responses: ServerResponse[] = [];
  const { ask, sockets } = await serve((response) => {
    responses.push(response);
    response.write(`${WORDS}data: [DONE]\n\n`);
  });
  expect(replyOf(await ask()).text).toBe("Hi");
  responses[0]?.write(WORDS);
  await expect.poll(() => sockets.closed).toBeGreaterThan(0);
});

test("a connection that breaks loses the reply only before its finish reason", async () => {
  const bodies = [WORDS, WORDS + FINISH];
  const { ask } = await serve((response) => response.write(bodies.shift(), () => response.destroy()));
  expect(faultIn(await ask()).code).toBe("cut_stream");
  expect(replyOf(await ask()).text).toBe("Hi");
});

test.each([
  ["has no end", (response: ServerResponse) => response.writeHead(401).write("x".repeat(300_000))],
  ["breaks off", (response: ServerResponse) => response.writeHead(401).write("{", () => response.destroy())],
])("a refusal that %s is told by its status", async (_, answer) => {
  expect(faultIn(await (await serve(answer)).ask()).code).toBe("bad_key");
});
