import { RetinueError } from "@retinue/contracts";
import { z } from "zod";
import { requestError } from "../api/client.ts";

/** next-auth's own client leaves the page when the server is down, and with it whatever was typed. */
async function postToAuth(action: string, fields: Record<string, string>): Promise<URL> {
  try {
    const csrf = await fetch("/api/auth/csrf");
    const { csrfToken } = z.object({ csrfToken: z.string() }).parse(await csrf.json());
    const response = await fetch(`/api/auth/${action}`, {
      method: "POST",
      headers: { "X-Auth-Return-Redirect": "1" },
      body: new URLSearchParams({ ...fields, csrfToken }),
    });
    const { url } = z.object({ url: z.string() }).parse(await response.json());
    return new URL(url);
  } catch {
    throw requestError(null);
  }
}

const NEEDS_COOKIES = "Signing in needs cookies. Allow them for this site and try again.";

export async function signIn(credentials: { email: string; password: string }): Promise<void> {
  const outcome = (await postToAuth("callback/credentials", { ...credentials, callbackUrl: "/" }))
    .searchParams;
  if (!outcome.has("error")) return;
  const fallback =
    outcome.get("error") === "MissingCSRF"
      ? NEEDS_COOKIES
      : "Signing in failed on the server. Try again; if it keeps failing, its log has the cause.";
  throw new RetinueError("unauthenticated", outcome.get("code") ?? fallback);
}

/** Leaves for the provider, which sends the person back to `next`. */
export async function signInAt(provider: { id: string; name: string }, next: string): Promise<void> {
  const url = await postToAuth(`signin/${provider.id}`, { callbackUrl: ownUrl(next) });
  const error = url.searchParams.get("error");
  if (!error) return location.assign(url);
  throw new RetinueError(
    "unavailable",
    error === "MissingCSRF"
      ? NEEDS_COOKIES
      : `Retinue could not connect to ${provider.name}. Try again; if it keeps failing, the server's log has the cause.`,
  );
}

export async function signOut(): Promise<void> {
  await postToAuth("signout", {});
  location.assign("/sign-in");
}

/** It never leads off this site. */
function ownUrl(path: string): string {
  const url = URL.canParse(path, location.origin) ? new URL(path, location.origin) : null;
  return url?.origin === location.origin ? url.href : `${location.origin}/`;
}

/** A full load, so nothing cached for another person survives. */
export function enterApp(path = "/"): void {
  location.replace(ownUrl(path));
}
