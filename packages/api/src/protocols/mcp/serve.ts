import { randomUUID } from "node:crypto";
import { createMcpHandler } from "@modelcontextprotocol/server";
import type { RetinueError } from "@retinue/contracts";
import { errorResponse, publicError } from "../../http/errors.ts";
import { actorOfKey } from "../key.ts";
import type { Protocol } from "../protocol.ts";
import { SESSION_HEADER } from "./cancel.ts";
import { createServer } from "./server.ts";

/** JSON-RPC's code for an error that the server defines. */
const SERVER_ERROR = -32000;

function refusal(error: RetinueError): Response {
  const { status, headers } = errorResponse(error);
  const body = { code: SERVER_ERROR, message: error.message, data: { code: error.code } };
  return Response.json({ jsonrpc: "2.0", id: null, error: body }, { status, headers });
}

const answer: Protocol = async (request, { services, stopping }) => {
  const actor = await actorOfKey(request, services);
  const background: Promise<void>[] = [];
  let opensSession = false;
  const handler = createMcpHandler(
    ({ era }) => {
      opensSession = era === "legacy" && !request.headers.has(SESSION_HEADER);
      return createServer({ actor, request, stopping, era }, background);
    },
    {
      // Only a stream has the comments that keep a long call alive when its client wants no progress.
      responseMode: "sse",
      // No change is announced, so a subscription would only hold a connection.
      maxSubscriptions: 0,
      onerror: (err) => services.log.debug({ err }, "An MCP request was refused"),
    },
  );
  const response = await handler.fetch(request);
  await Promise.all(background);
  // Nothing is kept under this id: see `callMark`.
  if (opensSession) response.headers.set(SESSION_HEADER, randomUUID());
  // Kept alive after its stream, the connection would hold up a server that is stopping.
  if (response.headers.get("content-type")?.startsWith("text/event-stream"))
    response.headers.set("connection", "close");
  return response;
};

/** Every request stands alone, so any web process can serve it. */
export const serveMcp: Protocol = (request, context) =>
  answer(request, context).catch((error: unknown) =>
    refusal(publicError(error, request, context.services.log)),
  );
