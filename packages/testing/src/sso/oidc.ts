import { generateKeyPairSync, randomUUID } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import Provider from "oidc-provider";
import { serve } from "./loopback.ts";

const CLIENT = { id: "retinue", secret: "the client's test secret" };
const LIFETIME_SECONDS = 600;

/** A real OpenID provider. Its one page signs in whichever address is typed there, verified or not. */
export async function startOidcServer(appUrl: string) {
  const accounts = new Map<string, { email: string; email_verified: boolean; name: string }>();

  async function interact(request: IncomingMessage, response: ServerResponse, form: URLSearchParams) {
    const email = form.get("email");
    if (email === null) {
      response.setHeader("content-type", "text/html");
      return void response.end(`<form><label>Address <input name="email"></label>
        <label><input type="checkbox" name="verified" checked> Verified</label>
        <button>Allow</button> <button name="deny">Deny</button></form>`);
    }
    if (form.has("deny")) return provider.interactionFinished(request, response, { error: "access_denied" });
    const accountId = Buffer.from(email).toString("hex");
    accounts.set(accountId, { email, email_verified: form.has("verified"), name: "Test Person" });
    const grant = new provider.Grant({ accountId, clientId: CLIENT.id });
    grant.addOIDCScope("openid profile email");
    await provider.interactionFinished(request, response, {
      login: { accountId },
      consent: { grantId: await grant.save() },
    });
  }

  const server = await serve((request, response) => {
    const { pathname, searchParams } = new URL(request.url ?? "/", server.url);
    void (pathname.startsWith("/interaction/")
      ? interact(request, response, searchParams)
      : provider.callback()(request, response));
  }, "localhost");

  const provider = new Provider(server.url, {
    clients: [
      {
        client_id: CLIENT.id,
        client_secret: CLIENT.secret,
        redirect_uris: [`${appUrl}/api/auth/callback/oidc`],
      },
    ],
    claims: { email: ["email", "email_verified"], profile: ["name"] },
    cookies: { keys: [randomUUID()] },
    jwks: {
      keys: [generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey.export({ format: "jwk" })],
    },
    ttl: Object.fromEntries(
      ["AccessToken", "Grant", "IdToken", "Interaction", "Session"].map((name) => [name, LIFETIME_SECONDS]),
    ),
    // Its own pages load a font from the internet.
    features: { devInteractions: { enabled: false } },
    renderError(context, error) {
      context.body = error;
    },
    findAccount: (_context, sub) => ({ accountId: sub, claims: () => ({ sub, ...accounts.get(sub) }) }),
  });

  return {
    close: server.close,
    env: {
      RETINUE_OIDC_NAME: "Test Directory",
      RETINUE_OIDC_ISSUER: server.url,
      RETINUE_OIDC_CLIENT_ID: CLIENT.id,
      RETINUE_OIDC_CLIENT_SECRET: CLIENT.secret,
    },
  };
}
