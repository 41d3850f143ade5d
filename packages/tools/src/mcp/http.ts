import { RetinueError } from "@retinue/contracts";
import { guardedFetch } from "@retinue/infra";
import { MCP_LIMITS } from "./limits.ts";
import type { Server } from "./server.ts";

/** An event stream may last for hours, so there the cap is on each event. */
export function cappedFetch(
  server: Server,
  onExcess: (error: RetinueError) => void = () => {},
): typeof fetch {
  return async (input, init) => {
    const response = await guardedFetch(server)(input, init);
    if (!response.body) return response;
    const isStream = response.headers.get("content-type")?.startsWith("text/event-stream");
    let bytes = 0;
    const cap = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, controller) {
        bytes += chunk.length;
        if (bytes > MCP_LIMITS.messageBytes) {
          const error = new RetinueError(
            "too_large",
            `Its answer is larger than ${MCP_LIMITS.messageBytes / 2 ** 20} MB. Ask for less.`,
          );
          onExcess(error);
          throw error;
        }
        if (isStream && /\n\r?\n/.test(Buffer.from(chunk).toString("latin1"))) bytes = 0;
        controller.enqueue(chunk);
      },
    });
    return new Response(response.body.pipeThrough(cap), response);
  };
}

/** One request that carries no credentials and calls nothing. Only the status and headers are read. */
export async function knock(
  server: Server,
  timeoutMs: number,
): Promise<Pick<Response, "status" | "headers">> {
  const ping = { method: "POST", body: JSON.stringify({ jsonrpc: "2.0", id: 0, method: "ping" }) };
  const response = await guardedFetch(server)(server.address, {
    ...(server.transport !== "sse" && ping),
    headers: { "content-type": "application/json", accept: "application/json, text/event-stream" },
    redirect: "manual",
    signal: AbortSignal.timeout(timeoutMs),
  });
  await response.body?.cancel();
  return response;
}
