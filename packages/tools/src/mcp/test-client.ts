import type { JsonObject } from "@retinue/contracts";
import { onTestFinished } from "vitest";
import { readListing, toolsOf } from "./listing.ts";
import { SessionPool } from "./pool.ts";
import { resultOf } from "./results.ts";
import type { Server } from "./server.ts";

/** One caller of one server, with sessions that end with the test. */
export function testClient(given: Partial<Server> & { address: string }, pool = new SessionPool()) {
  const server: Server = {
    transport: "streamable-http",
    arguments: [],
    environment: {},
    headers: {},
    allowPrivateAddress: true,
    ...given,
  };
  const files = new Map<string, Buffer>();
  async function writeFile(path: string, content: string | Uint8Array) {
    files.set(path, Buffer.from(content));
    return { ok: true, path, size: content.length } as const;
  }
  onTestFinished(() => pool.close());
  return {
    server,
    pool,
    files,
    tools: async () => toolsOf("test", await readListing(server)),
    async call(name: string, args: JsonObject = {}, signal = new AbortController().signal) {
      return resultOf(server, await pool.call("person", server, { name, args }, signal), { writeFile });
    },
  };
}
