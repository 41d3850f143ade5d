import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import { text } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import {
  AddressRefusedError,
  fetchThrough,
  guardedAgent,
  guardedFetch,
  isPublicAddress,
} from "./guarded-fetch.ts";

const REFUSAL = { cause: expect.any(AddressRefusedError) };
const openFetch = guardedFetch({ allowPrivateAddress: true });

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
  const fetching = fetchThrough(guardedAgent((address) => address === "127.0.0.1"))(front.url);
  await expect(fetching).rejects.toMatchObject(REFUSAL);
  expect([front.connections, target.connections]).toEqual([1, 0]);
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
