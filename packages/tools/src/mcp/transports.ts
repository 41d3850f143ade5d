import { homedir } from "node:os";
import {
  isJSONRPCRequest,
  SSEClientTransport,
  StreamableHTTPClientTransport,
  type Transport,
} from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import type { RetinueError } from "@retinue/contracts";
import { cappedFetch } from "./http.ts";
import { MCP_LIMITS } from "./limits.ts";
import type { Server } from "./server.ts";

export const CUT_OFF = "The connection broke before it answered.";

/** The SDK would wait out the whole timeout for a call whose stream has ended without an answer. */
class StreamableTransport extends StreamableHTTPClientTransport {
  override send(...[message, options]: Parameters<StreamableHTTPClientTransport["send"]>): Promise<void> {
    if (Array.isArray(message) || !isJSONRPCRequest(message) || !message.method.startsWith("tools/")) {
      return super.send(message, options);
    }
    // After a real answer nobody waits under this id, so this one is dropped.
    const onRequestStreamEnd = () =>
      this.onmessage?.({ jsonrpc: "2.0", id: message.id, error: { code: -32000, message: CUT_OFF } });
    return super.send(message, { ...options, onRequestStreamEnd });
  }
}

type Listeners = { onExcess(error: RetinueError): void; onStderr(text: string): void };

/** The SDK follows a redirect, or an `endpoint` event, only within the server's own origin. */
export function createTransport(server: Server, { onExcess, onStderr }: Listeners): Transport {
  if (server.transport === "stdio") {
    // To these variables the SDK adds only HOME, LOGNAME, PATH, SHELL, TERM and USER.
    const transport = new StdioClientTransport({
      command: server.address,
      args: server.arguments,
      env: server.environment,
      cwd: homedir(),
      stderr: "pipe",
      maxBufferSize: MCP_LIMITS.messageBytes,
    });
    transport.stderr?.on("data", (chunk) => onStderr(String(chunk)));
    return transport;
  }
  const url = new URL(server.address);
  const capped = cappedFetch(server, onExcess);
  const options = { requestInit: { headers: server.headers }, redirectPolicy: "same-origin" } as const;
  if (server.transport === "sse") return new SSEClientTransport(url, { ...options, fetch: capped });
  return new StreamableTransport(url, {
    ...options,
    // Nothing here listens for a server's own announcements, so no connection is held open for them.
    fetch: async (input, init) =>
      init?.method === "GET" && !new Headers(init.headers).has("last-event-id")
        ? new Response(null, { status: 405 })
        : capped(input, init),
  });
}
