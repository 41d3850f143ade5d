import { randomUUID } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import {
  type CallToolResult,
  createMcpHandler,
  Server,
  WebStandardStreamableHTTPServerTransport,
} from "@modelcontextprotocol/server";
import { z } from "zod";
import { serve } from "../sso/loopback.ts";

export type McpCall = {
  name: string;
  arguments: Record<string, unknown>;
  /** What `authorize` returned. */
  caller: string;
  sessionId: string | undefined;
  /** Aborts when the client cancels the call. */
  signal: AbortSignal;
  /** Resolves once the client has read the report. */
  progress(): Promise<void>;
};

export type McpTool = {
  name: string;
  title?: string;
  description?: string;
  inputSchema?: unknown;
  readOnly?: boolean;
  /** Without one, the tool answers "ok". */
  run?(call: McpCall): string | CallToolResult | Promise<string | CallToolResult>;
};

export type McpServerOptions = {
  /** Read at each request, so a test may change the list. */
  tools: McpTool[];
  /** Names who is calling. Null is a 401, with `challenge` as its WWW-Authenticate header. */
  authorize?(request: Request): string | null | Promise<string | null>;
  challenge?(origin: string): string;
  /** Sees every request first, on any path, and may answer in the server's place. */
  intercept?(request: Request): Response | undefined | Promise<Response | undefined>;
  /** 2025, the default, keeps sessions. 2026 has none. Each refuses the other. */
  revision?: "2025" | "2026";
  /** Which of the tools one page holds, and the cursor that follows. */
  page?(cursor: string | undefined): { names: string[]; nextCursor?: string };
};

async function toRequest(incoming: IncomingMessage, signal: AbortSignal): Promise<Request> {
  return new Request(`http://${incoming.headers.host}${incoming.url}`, {
    method: incoming.method,
    headers: Object.entries(incoming.headers).map(([name, value]) => [name, String(value)]),
    body: (await text(incoming)) || null,
    signal,
  });
}

async function send(response: Response, outgoing: ServerResponse): Promise<void> {
  outgoing.writeHead(response.status, Object.fromEntries(response.headers)).flushHeaders();
  for await (const chunk of response.body ?? []) outgoing.write(chunk);
  outgoing.end();
}

/** An MCP server on loopback, over Streamable HTTP, that does as the test says and records who called. */
export async function startMcpServer(options: McpServerOptions) {
  const calls: McpCall[] = [];
  const sessions = new Map<string, WebStandardStreamableHTTPServerTransport>();
  const answering = new Set<ServerResponse>();

  function createServer(): Server {
    const server = new Server({ name: "scripted", version: "1" }, { capabilities: { tools: {} } });
    server.setRequestHandler("tools/list", ({ params }) => {
      const page = options.page?.(params?.cursor);
      const tools = options.tools
        .filter(({ name }) => page?.names.includes(name) ?? true)
        .map(({ name, title, description, inputSchema = { type: "object" }, readOnly }) => ({
          name,
          title,
          description,
          // Tests send malformed schemas on purpose.
          inputSchema: z.custom<{ type: "object" }>().parse(inputSchema),
          annotations: { readOnlyHint: readOnly },
        }));
      return { tools, nextCursor: page?.nextCursor };
    });
    server.setRequestHandler("tools/call", async ({ params }, { mcpReq, http, sessionId }) => {
      let progress = 0;
      const call: McpCall = {
        name: params.name,
        arguments: params.arguments ?? {},
        caller: http?.authInfo?.clientId ?? "",
        sessionId,
        signal: mcpReq.signal,
        async progress() {
          const progressToken = mcpReq._meta?.progressToken;
          if (progressToken === undefined) return;
          await mcpReq.notify({
            method: "notifications/progress",
            params: { progressToken, progress: ++progress },
          });
          await mcpReq.send({ method: "ping" });
        },
      };
      calls.push(call);
      const tool = options.tools.find(({ name }) => name === params.name);
      if (!tool) throw new Error(`Unknown tool ${params.name}`);
      const result = (await tool.run?.(call)) ?? "ok";
      return typeof result === "string" ? { content: [{ type: "text", text: result }] } : result;
    });
    return server;
  }

  const stateless = createMcpHandler(createServer, { legacy: "reject" });

  async function answer(request: Request): Promise<Response> {
    const intercepted = await options.intercept?.(request.clone());
    if (intercepted) return intercepted;
    const { origin, pathname } = new URL(request.url);
    if (pathname !== "/mcp") return new Response(null, { status: 404 });
    const caller = options.authorize ? await options.authorize(request) : "anyone";
    if (caller === null) {
      const headers = { "www-authenticate": options.challenge?.(origin) ?? "Bearer" };
      return new Response(null, { status: 401, headers });
    }
    const authInfo = { token: "", clientId: caller, scopes: [] };
    if (options.revision === "2026") return stateless.fetch(request, { authInfo });

    const sessionId = request.headers.get("mcp-session-id");
    if (sessionId) {
      return (
        sessions.get(sessionId)?.handleRequest(request, { authInfo }) ?? new Response(null, { status: 404 })
      );
    }
    const transport: WebStandardStreamableHTTPServerTransport = new WebStandardStreamableHTTPServerTransport({
      sessionIdGenerator: randomUUID,
      onsessioninitialized: (id) => void sessions.set(id, transport),
      onsessionclosed: (id) => void sessions.delete(id),
    });
    await createServer().connect(transport);
    return transport.handleRequest(request, { authInfo });
  }

  const listener = await serve((incoming, outgoing) => {
    const hungUp = new AbortController();
    answering.add(outgoing);
    outgoing.on("close", () => {
      answering.delete(outgoing);
      if (!outgoing.writableEnded) hungUp.abort();
    });
    toRequest(incoming, hungUp.signal)
      .then(answer)
      .then((response) => send(response, outgoing))
      .catch(() => outgoing.destroy());
  });

  /** Drops the answers that are under way, and forgets every session. */
  async function restart(): Promise<void> {
    for (const outgoing of answering) outgoing.destroy();
    const forgotten = [...sessions.values()];
    sessions.clear();
    await Promise.all(forgotten.map((transport) => transport.close()));
  }

  let closed: Promise<unknown> | undefined;
  return {
    url: `${listener.url}/mcp`,
    origin: listener.url,
    calls,
    sessionCount: () => sessions.size,
    restart,
    async close() {
      closed ??= Promise.all([restart(), stateless.close(), listener.close()]);
      await closed;
    },
  };
}
