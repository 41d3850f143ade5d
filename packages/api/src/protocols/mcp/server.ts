import { ProtocolError, ProtocolErrorCode, Server } from "@modelcontextprotocol/server";
import { cut, ERROR_STATUS } from "@retinue/contracts";
import { publicError } from "../../http/errors.ts";
import { type Asking, callAgent } from "./call.ts";
import { callMark, cancelCall } from "./cancel.ts";
import { FILE_TEMPLATE, readResource } from "./resources.ts";
import { agentIdOfTool, listTools } from "./tools.ts";

const INSTRUCTIONS =
  "Each tool is an agent, which may hand work to others, so a call can take minutes. An agent sees only what you send it. If a result says that it waits for the person, give them the link.";

/** Serves one request. What a notification starts goes into `background`, since the SDK does not wait for it. */
export function createServer(asking: Asking, background: Promise<void>[]): Server {
  const { actor, request, era } = asking;
  const { log } = actor.services;
  const server = new Server(
    { name: "retinue", title: "Retinue", version: "1" },
    { capabilities: { tools: {}, resources: {} }, instructions: INSTRUCTIONS },
  );

  /** The SDK would send any error's own message to the client. */
  function refuse(error: unknown): never {
    if (error instanceof ProtocolError) throw error;
    const { code, message } = publicError(error, request, log);
    const { InvalidParams, InternalError } = ProtocolErrorCode;
    throw new ProtocolError(ERROR_STATUS[code] < 500 ? InvalidParams : InternalError, message);
  }

  server.setRequestHandler("tools/list", async () => ({ tools: await listTools(actor).catch(refuse) }));
  server.setRequestHandler("tools/call", async ({ params }, { mcpReq }) => {
    const agentId = await agentIdOfTool(actor, params.name).catch(refuse);
    if (agentId === null) {
      throw new ProtocolError(
        ProtocolErrorCode.InvalidParams,
        `There is no tool ${cut(params.name, 100)} for this key. List the tools again.`,
      );
    }
    // As a result, a refusal reaches the client's model, which can then mend its call.
    return callAgent(asking, agentId, params.arguments, mcpReq).catch((error: unknown) => ({
      isError: true,
      content: [{ type: "text" as const, text: publicError(error, request, log).message }],
    }));
  });
  // Files are reached by the links in results.
  server.setRequestHandler("resources/list", () => ({ resources: [] }));
  server.setRequestHandler("resources/templates/list", () => ({ resourceTemplates: [FILE_TEMPLATE] }));
  server.setRequestHandler("resources/read", ({ params }) => readResource(actor, params.uri).catch(refuse));
  if (era === "legacy") {
    server.setNotificationHandler("notifications/cancelled", ({ params: { requestId } }) => {
      if (requestId === undefined) return;
      const cancelling = cancelCall(actor, callMark(actor, request, requestId));
      background.push(cancelling.catch((err: unknown) => log.warn({ err }, "A cancellation failed")));
    });
  }
  return server;
}
