import { createHmac } from "node:crypto";
import type { Services, Session } from "@retinue/api/sign-in";
import { encode, getToken } from "next-auth/jwt";
import { z } from "zod";
import { COOKIE_PREFIX } from "../account/cookie-prefix.ts";

type Config = Services["config"];

export const SESSION_LIFETIME_SECONDS = 30 * 24 * 60 * 60;

/** Browsers share cookies between the ports of a host, so each instance names its own after its secret. */
export function cookieName(
  { secrets }: Config,
  purpose: "session" | "csrf" | "callback" | "state" | "pkce" | "nonce",
): string {
  const instance = createHmac("sha256", secrets.auth).update("cookie name").digest("hex").slice(0, 8);
  return `${COOKIE_PREFIX}${instance}.${purpose}`;
}

/** An instance behind an HTTPS proxy may also be opened directly, where a Secure cookie would be dropped. */
export function pageIsSecure({ headers }: Request, { publicUrl }: Config): boolean {
  return (headers.get("origin") ?? headers.get("referer") ?? publicUrl).startsWith("https:");
}

const Claims = z.object({ sub: z.string(), sessionVersion: z.int() });

export function sessionClaims({ userId, sessionVersion }: Session): z.infer<typeof Claims> {
  return { sub: userId, sessionVersion };
}

export async function readSession(request: Request, config: Config): Promise<Session | null> {
  const token = await getToken({
    // Only the cookie: next-auth would also take a session from the header that carries API keys.
    req: { headers: { cookie: request.headers.get("cookie") ?? "" } },
    secret: config.secrets.auth,
    cookieName: cookieName(config, "session"),
  });
  const claims = Claims.safeParse(token).data;
  return claims ? { userId: claims.sub, sessionVersion: claims.sessionVersion } : null;
}

/** A Set-Cookie header like the one that next-auth sends at sign-in. */
export async function sessionCookie(request: Request, config: Config, session: Session): Promise<string> {
  const name = cookieName(config, "session");
  const maxAge = SESSION_LIFETIME_SECONDS;
  const value = await encode({
    token: sessionClaims(session),
    secret: config.secrets.auth,
    salt: name,
    maxAge,
  });
  const secure = pageIsSecure(request, config) ? "; Secure" : "";
  return `${name}=${value}; Path=/; Max-Age=${maxAge}; HttpOnly; SameSite=Lax${secure}`;
}
