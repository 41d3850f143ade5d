import { notFound, RetinueError, storable, WORKSPACE_HEADER } from "@retinue/contracts";
import { addLogContext } from "@retinue/infra";
import {
  type Actor,
  type Caller,
  callerForKey,
  callerForSession,
  type Services,
  type Session,
} from "@retinue/workspace";

export type SessionReader = (request: Request) => Promise<Session | null>;

export function comesFromOwnPages({ headers, url }: Request, publicUrl: string): boolean {
  const site = headers.get("sec-fetch-site");
  if (site) return site === "same-origin" || site === "none";
  // Over plain HTTP browsers send only Origin. A request with neither header is not a browser's.
  const origin = headers.get("origin");
  if (!origin) return true;
  if (!URL.canParse(origin)) return false;
  const ownHosts = [
    headers.get("host") ?? new URL(url).host,
    headers.get("x-forwarded-host")?.split(",")[0]?.trim(),
    new URL(publicUrl).host,
  ];
  return ownHosts.includes(new URL(origin).host);
}

/** Another site's page can make a browser send its cookies, or reach a server on its own machine. */
export function refuseCrossSite(request: Request, { config }: Services): void {
  if (request.method === "GET" || comesFromOwnPages(request, config.publicUrl)) return;
  throw new RetinueError(
    "forbidden",
    "This request came from another site's page. Use an API key; or, if Retinue is behind a proxy, have the operator set RETINUE_PUBLIC_URL.",
  );
}

/** A cookie is shared by all tabs, so each request says where it acts: in a header or, from a link, in the query. */
export function namedWorkspace({ headers, url }: Request): string | null {
  const named = headers.get(WORKSPACE_HEADER) || new URL(url).searchParams.get("workspace");
  return named ? storable(named) : null;
}

/** Other schemes in the Authorization header are left alone: they belong to a proxy in front. */
export function bearerOf({ headers }: Request): string | null {
  return /^bearer\b\s*(.*)$/i.exec(headers.get("authorization") ?? "")?.[1] ?? null;
}

function logged(caller: Caller): Caller {
  addLogContext({ workspaceId: caller.actor?.workspaceId, userId: caller.person.userId });
  return caller;
}

export async function authenticate(
  request: Request,
  services: Services,
  readSession: SessionReader,
  workspaceId: string | null,
): Promise<Caller> {
  const bearer = bearerOf(request);
  if (bearer !== null) {
    const caller = await callerForKey(services, bearer);
    if (caller) return logged(caller);
    throw new RetinueError(
      "unauthenticated",
      "This API key is not valid. Check that it was copied whole, and that it has not expired or been revoked.",
    );
  }
  const session = await readSession(request);
  const caller = session && (await callerForSession(services, session, workspaceId));
  if (!caller) {
    throw new RetinueError(
      "unauthenticated",
      "Sign in, or send an API key as `Authorization: Bearer <key>`.",
    );
  }
  refuseCrossSite(request, services);
  return logged(caller);
}

/** The caller as a member of the named workspace, or the reason why they cannot act there. */
export function asMember({ actor, suspended }: Caller, workspaceId: string | null): Actor {
  if (workspaceId !== null && actor?.workspaceId !== workspaceId) throw notFound("workspace");
  if (!actor) {
    throw new RetinueError("forbidden", "You are in no workspace. Ask an admin of one for an invitation.");
  }
  if (suspended) {
    throw new RetinueError(
      "forbidden",
      "This workspace is suspended. Ask the operator of this server to resume it.",
    );
  }
  return actor;
}
