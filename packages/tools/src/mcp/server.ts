import { commandEnvironment, type IntegrationRecord, type Scope } from "@retinue/workspace";
import { z } from "zod";

/** Shorter values are words like "true", which would be masked in every sentence. */
const SHORTEST_SECRET_CHARS = 6;

const Settings = z.object({
  transport: z.enum(["streamable-http", "sse", "stdio"]).optional(),
  arguments: z.array(z.string()).default([]),
});

export type Transport = NonNullable<z.infer<typeof Settings>["transport"]>;

/** All that it takes to reach one MCP server as one caller. */
export type Server = {
  address: string;
  /** The one to try first. */
  transport: Transport;
  arguments: string[];
  environment: Record<string, string>;
  headers: Record<string, string>;
  allowPrivateAddress: boolean;
};

export function serverAt(
  { services }: Scope,
  { kind, address, settings }: Pick<IntegrationRecord, "kind" | "address" | "settings">,
  secrets: Partial<Pick<Server, "headers" | "environment">> = {},
): Server {
  const { transport = "streamable-http", arguments: args } = Settings.parse(settings);
  return {
    address,
    transport: kind === "stdio" ? "stdio" : transport,
    arguments: args,
    environment: secrets.environment ?? {},
    headers: secrets.headers ?? {},
    allowPrivateAddress: services.config.allowPrivateAddresses,
  };
}

export async function serverOf(
  scope: Scope,
  integration: IntegrationRecord,
  headers: Record<string, string> = {},
): Promise<Server> {
  const environment = integration.kind === "stdio" ? await commandEnvironment(scope, integration.id) : {};
  return serverAt(scope, integration, { headers, environment });
}

function without(text: string, secrets: string[]): string {
  return secrets
    .filter((secret) => secret.length >= SHORTEST_SECRET_CHARS)
    .flatMap((secret) => [secret, JSON.stringify(secret).slice(1, -1)])
    .sort((a, b) => b.length - a.length)
    .reduce((masked, secret) => masked.replaceAll(secret, "[hidden]"), text);
}

const credentialsOf = ({ headers }: Server) =>
  Object.values(headers).map((value) => value.replace(/^\S+ /, ""));

export function withoutCredentials(server: Server, text: string): string {
  return without(text, credentialsOf(server));
}

/** For errors. Variables and queries also hold plain settings, such as a folder, which good results must keep. */
export function withoutSecrets(server: Server, text: string): string {
  const query = server.transport === "stdio" ? [] : new URL(server.address).searchParams.values();
  return without(text, [...credentialsOf(server), ...Object.values(server.environment), ...query]);
}
