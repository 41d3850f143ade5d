import { RetinueError } from "@retinue/contracts";
import { z } from "zod";
import { requestError } from "../api/client.ts";

/** next-auth's own client leaves the page when the server is down, and with it whatever was typed. */
async function postToAuth(action: string, fields: Record<string, string>): Promise<URLSearchParams> {
  try {
    const csrf = await fetch("/api/auth/csrf");
    const { csrfToken } = z.object({ csrfToken: z.string() }).parse(await csrf.json());
    const response = await fetch(`/api/auth/${action}`, {
      method: "POST",
      headers: { "X-Auth-Return-Redirect": "1" },
      body: new URLSearchParams({ ...fields, csrfToken }),
    });
    const { url } = z.object({ url: z.string() }).parse(await response.json());
    return new URL(url).searchParams;
  } catch {
    throw requestError(null);
  }
}

export async function signIn(credentials: { email: string; password: string }): Promise<void> {
  const outcome = await postToAuth("callback/credentials", credentials);
  if (!outcome.has("error")) return;
  const fallback =
    outcome.get("error") === "MissingCSRF"
      ? "Signing in needs cookies. Allow them for this site and try again."
      : "Signing in failed on the server. Try again; if it keeps failing, its log has the cause.";
  throw new RetinueError("unauthenticated", outcome.get("code") ?? fallback);
}

export async function signOut(): Promise<void> {
  await postToAuth("signout", {});
  location.assign("/sign-in");
}

/** A full load, so nothing cached for another person survives. It never leads off this site. */
export function enterApp(path = "/"): void {
  const staysHere =
    URL.canParse(path, location.origin) && new URL(path, location.origin).origin === location.origin;
  location.replace(staysHere ? path : "/");
}
