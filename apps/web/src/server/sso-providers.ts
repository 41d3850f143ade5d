import type { SsoProvider } from "@retinue/api/sign-in";
import type { Provider } from "next-auth/providers";
import GitHub from "next-auth/providers/github";
import Google from "next-auth/providers/google";
import MicrosoftEntraID from "next-auth/providers/microsoft-entra-id";
import { z } from "zod";

const GITHUB = "https://github.com";
const GITHUB_TIMEOUT_MS = 15_000;

const GitHubUser = z.object({ id: z.number(), login: z.string(), name: z.string().nullish() });
const GitHubEmails = z.array(z.object({ email: z.string(), primary: z.boolean(), verified: z.boolean() }));

/** next-auth takes an address without asking whether GitHub verified it. This answers in OpenID's claims. */
async function gitHubClaims(baseUrl: string, accessToken: string | undefined) {
  const apiUrl = baseUrl === GITHUB ? "https://api.github.com" : `${baseUrl}/api/v3`;
  async function read(path: string): Promise<unknown> {
    const response = await fetch(apiUrl + path, {
      headers: { authorization: `Bearer ${accessToken}`, "user-agent": "Retinue" },
      signal: AbortSignal.timeout(GITHUB_TIMEOUT_MS),
    });
    if (!response.ok) throw new Error(`GitHub answered ${response.status} to ${path}.`);
    return response.json();
  }
  const user = GitHubUser.parse(await read("/user"));
  const primary = GitHubEmails.parse(await read("/user/emails?per_page=100")).find((email) => email.primary);
  return {
    sub: String(user.id),
    name: user.name ?? user.login,
    email: primary?.email,
    email_verified: primary?.verified,
  };
}

export function toAuthProvider({ id, name, issuer, clientId, clientSecret }: SsoProvider): Provider {
  // `ssoIdentity` reads the claims. The presets' own readers would fetch photos, or expect other fields.
  const client = { clientId, clientSecret, profile: () => ({}) };
  const checks: ("pkce" | "state" | "nonce")[] = ["pkce", "state", "nonce"];
  switch (id) {
    case "oidc":
      // The standard lets a provider leave the email out of the ID token, so this reads its userinfo.
      return { ...client, id, name, type: "oidc", issuer, checks, idToken: false };
    case "google":
      return Google({ ...client, checks, authorization: { params: { prompt: "select_account" } } });
    case "microsoft-entra-id":
      return MicrosoftEntraID({
        ...client,
        issuer,
        checks,
        authorization: { params: { scope: "openid profile email", prompt: "select_account" } },
      });
    case "github":
      return GitHub({
        ...client,
        checks: ["pkce", "state"],
        enterprise: issuer === GITHUB ? undefined : { baseUrl: issuer },
        userinfo: {
          request: ({ tokens }: { tokens: { access_token?: string } }) =>
            gitHubClaims(issuer, tokens.access_token),
        },
      });
  }
}
