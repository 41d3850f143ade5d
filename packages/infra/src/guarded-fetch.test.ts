import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import { createServer as createTcpServer } from "node:net";
import { text } from "node:stream/consumers";
import { brotliCompressSync, deflateSync, gzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import {
  AddressRefusedError,
  fetchThrough,
  guardedAgent,
  guardedFetch,
  isPublicAddress,
} from "./guarded-fetch.ts";
import { guardedPost, postThrough } from "./guarded-post.ts";

const REFUSAL = { cause: expect.any(AddressRefusedError) };
const openFetch = guardedFetch({ allowPrivateAddress: true });
const openPost = guardedPost({ allowPrivateAddress: true });
const POST = { headers: new Headers({ authorization: "Bearer key" }), body: "東京" };

async function serve(listener: RequestListener) {
  const server = createServer(listener).listen(0, "127.0.0.1");
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, "listening");
  const { port } = z.object({ port: z.number() }).parse(server.address());
  const served = { port, url: `http://127.0.0.1:${port}`, connections: 0 };
  server.on("connection", () => served.connections++);
  return served;
}

test.each([
  ...["0.0.0.0", "10.1.2.3", "100.64.0.1", "127.9.9.9", "169.254.0.1", "172.31.255.255", "192.168.0.1"],
  ...["198.18.0.1", "224.0.0.1", "255.255.255.255", "::", "::1", "::a00:1", "::ffff:10.0.0.1"],
  ...["64:ff9b::a00:1", "2002:a00:1::", "2001::1", "fd00::1", "fe80::1%eth0", "fec0::1", "ff02::1"],
])("%s is not a public address", (address) => {
  expect(isPublicAddress(address)).toBe(false);
});

test.each(["1.1.1.1", "172.32.0.1", "2606:4700::1111", "64:ff9b::101:101"])(
  "%s is a public address",
  (address) => {
    expect(isPublicAddress(address)).toBe(true);
  },
);

test.each(["127.0.0.1", "localhost", "2130706433", "0x7f.1", "[::ffff:127.0.0.1]"])(
  "loopback spelled %s is refused before any connection",
  async (host) => {
    const server = await serve((_, response) => response.end());
    const fetching = guardedFetch({ allowPrivateAddress: false })(`http://${host}:${server.port}/`);
    await expect(fetching).rejects.toMatchObject(REFUSAL);
    const posting = guardedPost({ allowPrivateAddress: false })(`http://${host}:${server.port}/`, POST);
    await expect(posting).rejects.toThrow(AddressRefusedError);
    expect(server.connections).toBe(0);
  },
);

test("a connection that the operator opened is not lent to a tenant", async () => {
  const { url } = await serve((_, response) => response.end("local"));
  expect(await (await openFetch(url)).text()).toBe("local");
  await expect(guardedFetch({ allowPrivateAddress: false })(url)).rejects.toMatchObject(REFUSAL);
});

test("a redirect from an allowed address to a refused one is not followed", async () => {
  const target = await serve((_, response) => response.end());
  const location = `http://[::ffff:127.0.0.1]:${target.port}/`;
  const front = await serve((_, response) => response.writeHead(302, { location }).end());
  const agent = () => guardedAgent((address) => address === "127.0.0.1");
  await expect(fetchThrough(agent())(front.url)).rejects.toMatchObject(REFUSAL);
  await expect(postThrough(agent())(front.url, POST)).rejects.toThrow(AddressRefusedError);
  expect([front.connections, target.connections]).toEqual([2, 0]);
});

test("it is a whole fetch: names, Request objects, redirects and compression work", async () => {
  const { port } = await serve(async (request, response) => {
    if (request.url === "/old") return void response.writeHead(307, { location: "/new" }).end();
    const echo = `${request.method} ${request.headers["x-note"]} ${await text(request)}`;
    response.writeHead(201, { "content-encoding": "gzip" }).end(gzipSync(echo));
  });
  const request = new Request(`http://localhost:${port}/old`, {
    method: "PUT",
    headers: { "x-note": "hi" },
    body: "東京",
  });
  const response = await fetchThrough(guardedAgent(() => true))(request);
  expect(response).toBeInstanceOf(Response);
  expect([response.status, response.url, await response.text()]).toEqual([
    201,
    `http://localhost:${port}/new`,
    "PUT hi 東京",
  ]);
});

test("a reply streams as it comes, and aborting hangs up on the server", async () => {
  let hungUp = false;
  const { url } = await serve((_, response) => response.on("close", () => (hungUp = true)).write("first"));
  const abort = new AbortController();
  const reader = (await openFetch(url, { signal: abort.signal })).body?.getReader();
  expect(new TextDecoder().decode((await reader?.read())?.value)).toBe("first");
  abort.abort();
  await expect(reader?.read()).rejects.toMatchObject({ name: "AbortError" });
  await expect.poll(() => hungUp).toBe(true);
});

test("a reason phrase or a header that is not Latin does not fail the request", async () => {
  const { url } = await serve(({ socket }) =>
    socket.end("HTTP/1.1 429 请求过多\r\nX-Why: 稍后\r\nConnection: close\r\n\r\nlater"),
  );
  const fetched = await openFetch(url);
  expect([fetched.status, fetched.statusText, await fetched.text()]).toEqual([429, "请求过多", "later"]);
  const posted = await openPost(url, POST);
  expect([posted.status, new Headers(posted.headers).has("x-why")]).toEqual([429, true]);
});

test("a post follows redirects with its body, and keeps its key from other origins", async () => {
  const echo: RequestListener = async (request, response) => {
    const location = new URL(request.url ?? "", "http://localhost").searchParams.get("to");
    if (location) response.writeHead(307, { location }).end();
    else response.end(`${request.headers.authorization} ${await text(request)}`);
  };
  const [front, other] = await Promise.all([serve(echo), serve(echo)]);
  const via = async (location: string) => text((await openPost(`${front.url}/?to=${location}`, POST)).body);
  expect([await via("/new"), await via(other.url)]).toEqual(["Bearer key 東京", "undefined 東京"]);
});

test.each([
  ["gzip", gzipSync],
  ["deflate", deflateSync],
  ["br", brotliCompressSync],
])("the reply to a post is read although it comes as %s", async (encoding, pack) => {
  const { url } = await serve((_, response) =>
    response.writeHead(200, { "content-encoding": encoding }).end(pack("東京")),
  );
  expect(await text((await openPost(url, POST)).body)).toBe("東京");
});

test("a post can be aborted while it connects", async () => {
  const silent = createTcpServer().listen(0, "127.0.0.1");
  onTestFinished(() => void silent.close());
  await once(silent, "listening");
  const { port } = z.object({ port: z.number() }).parse(silent.address());
  const abort = new AbortController();
  const posting = openPost(`https://127.0.0.1:${port}/`, { ...POST, signal: abort.signal });
  const [socket] = await once(silent, "connection");
  onTestFinished(() => socket.destroy());
  abort.abort();
  await expect(posting).rejects.toMatchObject({ name: "AbortError" });
});
