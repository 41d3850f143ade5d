import { RetinueError } from "@retinue/contracts";
import { type Actor, actorForKey, actorForUser, type Services } from "@retinue/workspace";

export type SessionReader = (request: Request) => Promise<string | null>;

function comesFromOwnPages({ headers, url }: Request, publicUrl: string): boolean {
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

/** Other schemes in the Authorization header are left alone: they belong to a proxy in front. */
export async function authenticate(
  request: Request,
  services: Services,
  readSession: SessionReader,
): Promise<Actor> {
  const bearer = /^bearer\b\s*(.*)$/i.exec(request.headers.get("authorization") ?? "");
  if (bearer) {
    const actor = await actorForKey(services, bearer[1] ?? "");
    if (actor) return actor;
    throw new RetinueError("unauthenticated", "This API key is not valid. Check that it was copied whole.");
  }
  const userId = await readSession(request);
  const actor = userId === null ? null : await actorForUser(services, userId);
  if (!actor) {
    throw new RetinueError(
      "unauthenticated",
      "Sign in, or send an API key as `Authorization: Bearer <key>`.",
    );
  }
  refuseCrossSite(request, services);
  return actor;
}
