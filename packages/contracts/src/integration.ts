import { z } from "zod";
import { Audience } from "./audience.ts";
import { JsonObject, typedText } from "./text.ts";

/** `mcp` is a server at a URL, `stdio` an MCP server that workers start, and `http` a set of actions. */
export const IntegrationKind = z.enum(["mcp", "stdio", "http"]);
export type IntegrationKind = z.infer<typeof IntegrationKind>;

const HttpUrl = z.url({ protocol: /^https?$/ }).max(2000);

/** How people sign in to it. What they sign in with is kept in their connections. */
export const IntegrationAuth = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("none") }),
  z.strictObject({
    type: z.literal("header"),
    header: z
      .string()
      .regex(/^[\w-]{1,100}$/, "A header's name has only letters, digits and hyphens.")
      .default("Authorization"),
    /** Put before the secret, with a space between. */
    prefix: z
      .string()
      .regex(/^[\w-]{0,30}$/, "Give one word, such as Bearer, or none.")
      .default("Bearer"),
  }),
  z.strictObject({
    type: z.literal("oauth"),
    /** Null: those that the server asks for. */
    scopes: typedText(1000).nullable().default(null),
    /** Null: Retinue registers itself with the server. */
    clientId: typedText(500).nullable().default(null),
    /** Null: discovered from the server. */
    endpoints: z.strictObject({ authorization: HttpUrl, token: HttpUrl }).nullable().default(null),
  }),
]);
export type IntegrationAuth = z.infer<typeof IntegrationAuth>;

export const IntegrationTool = z.object({
  /** What models and `approvals` call it: the integration's slug, two underscores, and the rest. */
  name: z.string(),
  /** What the server or the OpenAPI document calls it. */
  remoteName: z.string(),
  title: z.string(),
  description: z.string(),
  /** A JSON Schema that providers accept. */
  parameters: JsonObject,
  /** Any other tool asks for approval unless the agent allows it. */
  readOnly: z.boolean(),
  /** Why it cannot be used. Null if it can. */
  problem: z.string().nullable(),
});
export type IntegrationTool = z.infer<typeof IntegrationTool>;

export const IntegrationSummary = z.object({
  id: z.string(),
  kind: IntegrationKind,
  name: z.string(),
  /** Fixed at creation. It starts its tools' names, and is its name in `tool_scope`. */
  slug: z.string(),
  description: z.string(),
  /** The server's URL, the actions' base URL, or the command. */
  address: z.string(),
  auth: IntegrationAuth,
  audience: Audience,
  toolCount: z.int(),
  /** What went wrong when it was last checked. */
  problem: z.string().nullable(),
  checkedAt: z.iso.datetime().nullable(),
  /** You are its author or an admin. */
  canManage: z.boolean(),
});
export type IntegrationSummary = z.infer<typeof IntegrationSummary>;

export const Integration = IntegrationSummary.extend({
  tools: z.array(IntegrationTool),
  /** The rest of a `stdio` server's command, for those who may change it. */
  command: z.object({ arguments: z.array(z.string()), environmentNames: z.array(z.string()) }).nullable(),
});
export type Integration = z.infer<typeof Integration>;

/** Why a call waits for a connection. */
export const ConnectionNeed = z.object({
  integrationId: z.string(),
  integrationName: z.string(),
  /** `connect`: the person has none. `pick`: they choose one for this chat. `renew`: one no longer works. */
  need: z.enum(["connect", "pick", "renew"]),
  /** With `renew`. */
  connectionId: z.string().optional(),
  /** With `renew`, if the connection is someone else's: only they can renew it. */
  ownerName: z.string().optional(),
  /** With `renew`, if the agent names the connection: the person cannot choose another. */
  fixed: z.boolean().optional(),
});
export type ConnectionNeed = z.infer<typeof ConnectionNeed>;
