import { createHash } from "node:crypto";
import type { Tool } from "@modelcontextprotocol/server";
import { Id, JsonObject, LIMITS, typedText } from "@retinue/contracts";
import { type Actor, type LiveAgent, listAgents, versionConfig } from "@retinue/workspace";
import { z } from "zod";

/** Model providers take 64 characters, and clients put the server's name in front. */
const READABLE_CHARS = 32;

/** Models that must fill in every field send null or "" for those that they mean to leave out. */
export const Arguments = z.strictObject({
  prompt: typedText(LIMITS.messageChars).default(""),
  input: JsonObject.nullish(),
  chat_id: Id.or(z.literal("")).nullish(),
});

const tagOf = (agentId: string) => createHash("sha256").update(agentId).digest("hex").slice(0, 8);

/** The tag alone finds the agent, so a name that a client remembers outlasts a renaming. */
function toolName({ id, config }: LiveAgent): string {
  const words = config.name.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  const readable = words
    .replace(/[^a-z0-9]+/g, "_")
    .replace(/^_?(?=\d)/, "agent_")
    .slice(0, READABLE_CHARS)
    .replace(/^_|_$/g, "");
  return `${readable || "agent"}_${tagOf(id)}`;
}

/** A reference counts from the root, which is now the tool's schema and no longer the agent's. */
function nested(schema: JsonObject) {
  const moved = JSON.stringify(schema, (key, value: unknown) =>
    key === "$ref" && typeof value === "string"
      ? value.replace(/^#(?!\/(\$defs|definitions)\/)/, "#/properties/input")
      : value,
  );
  const { $schema: _dialect, $id: _id, $defs, definitions, ...input } = JsonObject.parse(JSON.parse(moved));
  return { input, $defs, definitions };
}

function toTool(agent: LiveAgent): Tool {
  const { name, description, inputSchema } = agent.config;
  const { input, ...definitions } = inputSchema ? nested(inputSchema) : { input: undefined };
  const properties = {
    prompt: {
      type: "string",
      description:
        "The task, with all that the agent needs to know. Leave it empty, with chat_id, to wait for that chat's answer.",
    },
    ...(input && { input: z.json().parse(input) }),
    chat_id: {
      type: "string",
      description: "From an earlier result, to follow up in that chat. Leave it out to start a new one.",
    },
  };
  return {
    name: toolName(agent),
    title: name,
    description: description || `Gives a task to the agent ${name}, and returns its answer.`,
    inputSchema: {
      type: "object",
      properties,
      required: ["prompt"],
      additionalProperties: false,
      ...definitions,
    },
  };
}

async function* publishedAgents(actor: Actor): AsyncGenerator<{ id: string; version: number }> {
  let cursor: string | undefined;
  do {
    const page = await listAgents(actor, { cursor, limit: 200 });
    for (const { id, version } of page.items) if (version !== null) yield { id, version };
    cursor = page.nextCursor ?? undefined;
  } while (cursor);
}

/** In one page, since many clients never ask for a second. */
export async function listTools(actor: Actor): Promise<Tool[]> {
  const tools: Tool[] = [];
  for await (const { id, version } of publishedAgents(actor))
    tools.push(toTool({ id, version, config: await versionConfig(actor, id, version) }));
  return tools;
}

export async function agentIdOfTool(actor: Actor, name: string): Promise<string | null> {
  for await (const { id } of publishedAgents(actor)) if (name.endsWith(`_${tagOf(id)}`)) return id;
  return null;
}
