import { consent, startOAuthServer } from "@retinue/testing/oauth";
import { onTestFinished } from "vitest";
import type { testApi } from "../test-api.ts";

type Api = Awaited<ReturnType<typeof testApi>>;

/** Integrations, a connection of each kind, and a sign-in that has only to be finished. */
export async function furnishConnections(api: Api, { client, upload }: Api["owner"], mark: string) {
  const redirectUri = `${api.services.config.publicUrl}/connections/callback`;
  const oauth = await startOAuthServer({ client: { id: "walker", secret: "walked", redirectUri } });
  onTestFinished(() => oauth.close());
  const shared = { kind: "http", address: oauth.url } as const;
  const byHeader = await client.integrations.create({
    ...shared,
    name: `${mark} header`,
    auth: { type: "header" },
  });
  const endpoints = { authorization: `${oauth.url}/authorize`, token: `${oauth.url}/token` };
  const byOAuth = await client.integrations.create({
    ...shared,
    name: `${mark} oauth`,
    auth: { type: "oauth", clientId: "walker", endpoints },
    clientSecret: "walked",
  });
  async function allow() {
    const { url } = await client.connections.startSignIn({ integrationId: byOAuth.id });
    const { state = "", code = "" } = await consent(url, "first-account");
    return { state, code };
  }
  const { state, code } = await allow();
  const restricted = { ...shared, name: `${mark} restricted`, audience: { restricted: true } };
  const openApi = JSON.stringify({
    openapi: "3.1.0",
    info: { title: mark },
    paths: { "/walk": { get: {} } },
  });
  const imageProvider = {
    kind: "custom",
    name: `${mark} images`,
    baseUrl: oauth.url,
    models: [{ name: "m" }],
  } satisfies Parameters<typeof client.providers.create>[0];
  return {
    ids: {
      $headerIntegration: byHeader.id,
      $oauthIntegration: byOAuth.id,
      $connection: (await client.connections.create({ integrationId: byHeader.id, secret: mark })).id,
      $oauthConnection: (await client.connections.finishSignIn(await allow())).id,
      $signInState: state,
      $integration: (await client.integrations.create(restricted)).id,
      $openApiFile: (await upload("openapi.json", openApi)).id,
      $imageProvider: (await client.providers.create(imageProvider)).id,
    },
    values: { $signInCode: code, $searchUrl: oauth.url },
  };
}
