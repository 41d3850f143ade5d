import { setMaxListeners } from "node:events";
import { cut, RetinueError } from "@retinue/contracts";
import { getStatus } from "@retinue/engine";
import type { Actor, Services } from "@retinue/workspace";
import { asMember, authenticate, bearerOf, namedWorkspace, type SessionReader } from "./http/credentials.ts";
import { errorResponse, publicError } from "./http/errors.ts";
import { INCOMING_HOOK, incomingHook } from "./http/incoming-hook.ts";
import { API_PREFIX, jsonHandler } from "./http/json-handler.ts";
import { limitRate } from "./http/rate-limit.ts";
import { discardRest } from "./http/request-body.ts";
import { takingTurns } from "./http/turns.ts";
import { openApiDocument } from "./openapi.ts";
import { serveMcp } from "./protocols/mcp/serve.ts";
import { serveOpenAi } from "./protocols/openai/serve.ts";
import { memberRouter, openRouter, personRouter } from "./routes/router.ts";
import { documentContent } from "./streams/document.ts";
import { download } from "./streams/download.ts";
import { eventStream } from "./streams/events.ts";
import { exportStreams } from "./streams/exports.ts";
import { runExport } from "./streams/run-export/run-export.ts";
import { skillZip } from "./streams/skill-zip.ts";
import { processStopSignal } from "./streams/stop-signal.ts";
import { upload } from "./streams/upload.ts";

type Options = {
  readSession: SessionReader;
  /** Ends the event streams. Default: SIGTERM or SIGINT. */
  stopping?: AbortSignal;
  /** Ends the OpenAI and MCP calls, which cannot reconnect. Default: with the streams. */
  overdue?: AbortSignal;
};

const DOWNLOAD = new RegExp(`^GET ${API_PREFIX}/files/([^/]+)/content$`);
const SKILL_ZIP = new RegExp(`^GET ${API_PREFIX}/skills/([^/]+)/zip$`);
const DOCUMENT = new RegExp(`^GET ${API_PREFIX}/documents/([^/]+)/content$`);
const RUN_EXPORT = new RegExp(`^GET ${API_PREFIX}/(runs|conversations)/([^/]+)/export$`);
const EVENTS = new RegExp(`^GET ${API_PREFIX}/conversations/([^/]+)/events$`);

async function health(services: Services): Promise<Response> {
  await getStatus(services).catch((cause: unknown) => {
    throw new RetinueError("unavailable", "The database cannot be reached. Check that Postgres is running.", {
      cause,
    });
  });
  return Response.json({ status: "ok" });
}

/** Serves everything under /api/v1 and /api/openai/v1, /api/mcp and /api/health. */
export function createApi(
  services: Services,
  { readSession, stopping = processStopSignal(), overdue = stopping }: Options,
): (request: Request) => Promise<Response> {
  setMaxListeners(0, stopping, overdue);
  const handleAccount = jsonHandler(openRouter, services.log);
  const handlePerson = jsonHandler(personRouter, services.log);
  const handleMember = jsonHandler(memberRouter, services.log);
  const inTurn = takingTurns();
  let document: ReturnType<typeof openApiDocument> | undefined;

  function handleStreamed(route: string, request: Request, actor: Actor): Promise<Response> | undefined {
    const { workspaceId } = actor;
    const actorNow = async () =>
      asMember(await authenticate(request, services, readSession, workspaceId), workspaceId);
    if (route === `POST ${API_PREFIX}/files`) return upload(request, actor, actorNow);
    const fileId = DOWNLOAD.exec(route)?.[1];
    if (fileId) return download(request, actor, fileId, actorNow);
    const skillId = SKILL_ZIP.exec(route)?.[1];
    if (skillId) return skillZip(request, actor, skillId, actorNow);
    const documentId = DOCUMENT.exec(route)?.[1];
    if (documentId) return documentContent(request, actor, documentId, actorNow);
    const [, subject, id] = RUN_EXPORT.exec(route) ?? [];
    if (id) return runExport(request, actor, { of: subject === "runs" ? "run" : "chat", id }, actorNow);
    const conversationId = EVENTS.exec(route)?.[1];
    if (!conversationId) return exportStreams(route, request, actor, actorNow);
    return eventStream(request, actor, conversationId, { stopping, actorNow });
  }

  async function handle(request: Request): Promise<Response> {
    const route = `${request.method} ${new URL(request.url).pathname.replace(/\/$/, "")}`;
    if (route === "GET /api/health" || route === "HEAD /api/health") return health(services);
    if (route === `GET ${API_PREFIX}/openapi.json`) {
      document ??= openApiDocument();
      return Response.json(await document);
    }
    if (route.includes(" /api/openai/v1/")) return serveOpenAi(request, { services, stopping: overdue });
    if (route.endsWith(" /api/mcp")) return serveMcp(request, { services, stopping: overdue });
    const triggerId = INCOMING_HOOK.exec(route)?.[1];
    if (triggerId) return incomingHook(request, services, triggerId);
    const open = await handleAccount({ request, services });
    if (open) return open;

    // Everything below needs credentials, before its body is read.
    const workspaceId = namedWorkspace(request);
    const caller = await authenticate(request, services, readSession, workspaceId);
    if (caller.actor) await limitRate(caller.actor);
    // A key stands or falls with its workspace, on a person's routes too.
    if (caller.person.key) asMember(caller, workspaceId);
    const personal = await handlePerson({ request, person: caller.person });
    if (personal) return personal;

    const actor = asMember(caller, workspaceId);
    const response = await (handleStreamed(route, request, actor) ?? handleMember({ request, actor }));
    if (response) return response;
    throw new RetinueError(
      "not_found",
      `There is no route ${cut(route, 200)}. ${API_PREFIX}/openapi.json lists them all.`,
    );
  }

  return async (request) => {
    const response = await inTurn(bearerOf(request), () => handle(request)).catch((error: unknown) =>
      errorResponse(publicError(error, request, services.log)),
    );
    if (!response.ok) await discardRest(request);
    response.headers.set("x-content-type-options", "nosniff");
    if (!response.headers.has("cache-control")) response.headers.set("cache-control", "no-store");
    return response;
  };
}
