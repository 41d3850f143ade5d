import { cut, type IntegrationTool, RetinueError, storable } from "@retinue/contracts";
import { acceptableSchema, toolAlias } from "@retinue/workspace";
import { z } from "zod";
import { MCP_LIMITS } from "./limits.ts";
import type { Server, Transport } from "./server.ts";

const TITLE_CHARS = 200;

const optionalText = z.string().optional().catch(undefined);

const RemoteTool = z.object({
  name: z.string().min(1).max(1000).overwrite(storable),
  title: optionalText,
  description: optionalText,
  inputSchema: z.unknown().optional(),
  annotations: z
    .object({ title: optionalText, readOnlyHint: z.unknown().optional() })
    .optional()
    .catch(undefined),
  execution: z.object({ taskSupport: optionalText }).optional().catch(undefined),
});

export type Listing = { transport: Transport; tools: z.infer<typeof RemoteTool>[] };

/** On a session of its own, which is closed again. What has no name cannot be called, and is left out. */
export async function readListing(server: Server): Promise<Listing> {
  const { Session } = await import("./session.ts");
  const session = await Session.open(server);
  try {
    const named = (await session.listTools()).flatMap((tool) => RemoteTool.safeParse(tool).data ?? []);
    const tools = [...new Map(named.map((tool) => [tool.name, tool])).values()];
    if (tools.length > MCP_LIMITS.tools) {
      throw new RetinueError(
        "too_large",
        `It has more than ${MCP_LIMITS.tools} tools, the most that one may have.`,
      );
    }
    return { transport: session.server.transport, tools };
  } finally {
    await session.close();
  }
}

export function toolsOf(slug: string, { tools }: Listing): IntegrationTool[] {
  let schemaChars = 0;
  function schemaOf({ execution, inputSchema }: Listing["tools"][number]) {
    if (execution?.taskSupport === "required") {
      return { problem: "It runs only as an MCP task, which Retinue does not start." };
    }
    if (schemaChars > MCP_LIMITS.schemaChars)
      return { problem: "The server's schemas are too large together." };
    const schema = acceptableSchema(inputSchema);
    schemaChars += JSON.stringify(schema).length;
    return schema;
  }
  const named = tools.map((tool) => {
    const { name, title, description = "", annotations } = tool;
    const schema = schemaOf(tool);
    return {
      name: toolAlias(slug, name),
      remoteName: name,
      title: storable(cut(title || annotations?.title || name, TITLE_CHARS)),
      description: storable(cut(description, MCP_LIMITS.descriptionChars)),
      parameters: "parameters" in schema ? schema.parameters : { type: "object", properties: {} },
      readOnly: annotations?.readOnlyHint === true,
      problem: "problem" in schema ? storable(schema.problem) : null,
    };
  });
  // Only a server that names one tool after another's alias gets here with two of a name.
  return [...new Map(named.map((tool) => [tool.name, tool])).values()];
}
