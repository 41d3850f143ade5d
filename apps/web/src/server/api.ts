import { createApi, flushTelemetry, onBehalfOf } from "@retinue/api";
import { Session, security } from "@retinue/contracts";
import { after } from "next/server";
import { sharedDrain } from "./drain.ts";
import { sharedServices } from "./services.ts";
import { readSession, sessionCookie } from "./session-cookie.ts";

const PASSWORD_CHANGE = `/api/v1${security.changePassword["~orpc"].route.path}`;

let handle: ReturnType<typeof createApi> | undefined;

export async function handleApi(request: Request): Promise<Response> {
  const drain = sharedDrain();
  if (drain.hasBegun && new URL(request.url).pathname === "/api/health")
    return Response.json({ code: "unavailable", message: "This web server is stopping." }, { status: 503 });
  const services = await sharedServices();
  const { config } = services;
  handle ??= createApi(services, {
    readSession: (asking) => readSession(asking, config),
    overdue: drain.overdue,
  });
  const serve = handle;
  // A request can end runs, as a stop does. Next waits for this work before it exits.
  if (request.method !== "GET" && (config.tracing || config.metricsToken))
    after(() => flushTelemetry(services));
  const response = await onBehalfOf(request, () => serve(request));

  // A password change ends every session, so the browser that made it is handed the next one.
  if (response.ok && new URL(request.url).pathname === PASSWORD_CHANGE) {
    const session = Session.parse(await response.clone().json());
    if ((await readSession(request, config))?.userId === session.userId) {
      response.headers.append("set-cookie", await sessionCookie(request, config, session));
    }
  }
  return response;
}
