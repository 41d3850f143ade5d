import { createApi } from "@retinue/api";
import { Session, security } from "@retinue/contracts";
import { sharedServices } from "./services.ts";
import { readSession, sessionCookie } from "./session-cookie.ts";

const PASSWORD_CHANGE = `/api/v1${security.changePassword["~orpc"].route.path}`;

let handle: ReturnType<typeof createApi> | undefined;

export async function handleApi(request: Request): Promise<Response> {
  const services = await sharedServices();
  const { config } = services;
  handle ??= createApi(services, { readSession: (asking) => readSession(asking, config) });
  const response = await handle(request);

  // A password change ends every session, so the browser that made it is handed the next one.
  if (response.ok && new URL(request.url).pathname === PASSWORD_CHANGE) {
    const session = Session.parse(await response.clone().json());
    if ((await readSession(request, config))?.userId === session.userId) {
      response.headers.append("set-cookie", await sessionCookie(request, config, session));
    }
  }
  return response;
}
