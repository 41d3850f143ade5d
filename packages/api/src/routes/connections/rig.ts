import type { ConnectionChoice } from "@retinue/contracts";
import type { Script } from "@retinue/testing";
import {
  consent,
  type OAuthServerOptions,
  startOAuthServer,
  startProtectedMcpServer,
} from "@retinue/testing/oauth";
import { credentialsFor, usableIntegration } from "@retinue/workspace";
import { createTestMember } from "@retinue/workspace/testing";
import { onTestFinished } from "vitest";
import { testApi } from "../../test-api.ts";

export const PUBLIC_URL = "https://retinue.example.com";

export async function closing<Server extends { close(): Promise<unknown> }>(starting: Promise<Server>) {
  const server = await starting;
  onTestFinished(async () => void (await server.close()));
  return server;
}

/** An admin, two members, and their integration "CRM": an MCP server behind OAuth, whose tool says who calls. */
export async function connectionsRig(script?: Script) {
  const env = { RETINUE_ALLOW_PRIVATE_ADDRESSES: "true", RETINUE_PUBLIC_URL: PUBLIC_URL };
  const api = await testApi(script, env);
  const options: OAuthServerOptions = {};
  const oauth = await closing(startOAuthServer(options));
  const mcp = await closing(
    startProtectedMcpServer(oauth, {
      tools: [{ name: "whoami", readOnly: true, run: ({ caller }) => caller }],
    }),
  );
  const admin = api.owner;
  const { id: integrationId } = await admin.client.integrations.create({ name: "CRM", address: mcp.url });

  async function member(name: string) {
    const { actor, apiKey } = await createTestMember(api.services, admin.actor.workspaceId, {
      role: "member",
      name,
    });
    const caller = api.caller({ authorization: `Bearer ${apiKey}` });
    const { connections } = caller.client;
    type Purpose = Partial<Parameters<typeof connections.startSignIn>[0]>;

    /** Goes as far as the browser's return. */
    async function allow(account: string | null, purpose: Purpose = {}) {
      const { url } = await connections.startSignIn({ integrationId, ...purpose });
      return { state: "", ...(await consent(url, account)) };
    }
    async function integration(id = integrationId) {
      const found = await usableIntegration(actor, id);
      if (!found) throw new Error(`${name} may not use the integration.`);
      return found;
    }
    return {
      ...caller,
      actor,
      connections,
      allow,
      integration,
      signIn: async (account: string, purpose?: Purpose) =>
        connections.finishSignIn(await allow(account, purpose)),
      list: async () => (await connections.list({})).items,
      credentials: async (choice: ConnectionChoice = { use: "default" }, id = integrationId) =>
        credentialsFor(actor, await integration(id), choice, null),
    };
  }

  const [author, colleague] = await Promise.all([member("Test Author"), member("Test Colleague")]);
  return { api, admin, author, colleague, options, oauth, mcp, integrationId };
}
