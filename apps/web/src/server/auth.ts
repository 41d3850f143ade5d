import { createHmac } from "node:crypto";
import { verifyPassword } from "@retinue/api";
import { RetinueError } from "@retinue/contracts";
import NextAuth, { CredentialsSignin } from "next-auth";
import { getToken } from "next-auth/jwt";
import Credentials from "next-auth/providers/credentials";
import { z } from "zod";
import { COOKIE_PREFIX } from "../account/cookie-prefix.ts";
import { sharedServices } from "./services.ts";

/** Browsers share cookies between the ports of a host, so each instance names its own after its secret. */
function cookieName(secret: string, purpose: "session" | "csrf" | "callback"): string {
  const instance = createHmac("sha256", secret).update("cookie name").digest("hex").slice(0, 8);
  return `${COOKIE_PREFIX}${instance}.${purpose}`;
}

/** next-auth passes only `code` on to the browser, so that is where the message goes. */
function refusal(message: string): CredentialsSignin {
  return Object.assign(new CredentialsSignin(), { code: message });
}

const EmailAndPassword = z.object({ email: z.string().trim().toLowerCase(), password: z.string() });

async function authorize(credentials: unknown): Promise<{ id: string }> {
  const given = EmailAndPassword.safeParse(credentials);
  if (!given.success) throw refusal("Enter your email and password.");
  const { email, password } = given.data;
  const user = await verifyPassword(await sharedServices(), email, password).catch((error: unknown) => {
    throw error instanceof RetinueError ? refusal(error.message) : error;
  });
  if (!user) throw refusal("The email or the password is wrong. Check both and try again.");
  return user;
}

export const { handlers: authHandlers } = NextAuth(async (request) => {
  const { config, log } = await sharedServices();
  const secret = config.secrets.auth;
  // An instance behind an HTTPS proxy may also be opened directly, where a Secure cookie would be dropped.
  const page = request?.headers.get("origin") ?? request?.headers.get("referer") ?? config.publicUrl;
  return {
    secret,
    basePath: "/api/auth",
    // The host is never used: there are no OAuth providers, and the browser does its own redirects.
    trustHost: true,
    useSecureCookies: page.startsWith("https:"),
    cookies: {
      sessionToken: { name: cookieName(secret, "session") },
      csrfToken: { name: cookieName(secret, "csrf") },
      callbackUrl: { name: cookieName(secret, "callback") },
    },
    session: { strategy: "jwt" },
    pages: { signIn: "/sign-in", error: "/sign-in" },
    providers: [Credentials({ credentials: { email: {}, password: {} }, authorize })],
    logger: {
      error(error) {
        if (!(error instanceof CredentialsSignin)) log.error({ err: error }, "Sign-in failed");
      },
    },
  };
});

export async function userIdFromSession(request: Request): Promise<string | null> {
  const secret = (await sharedServices()).config.secrets.auth;
  const token = await getToken({
    // Only the cookie: next-auth would also take a session from the header that carries API keys.
    req: { headers: { cookie: request.headers.get("cookie") ?? "" } },
    secret,
    cookieName: cookieName(secret, "session"),
  });
  return token?.sub ?? null;
}
