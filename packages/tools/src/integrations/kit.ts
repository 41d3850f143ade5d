import { type AttachedIntegration, type IntegrationTool, type JsonObject, LIMITS } from "@retinue/contracts";
import { attachedIntegrations, type IntegrationRecord, lostTools } from "@retinue/workspace";
import type { KitLoader, KitRequest } from "../kit.ts";
import type { Tool } from "../tool.ts";
import { argumentsOf } from "./arguments.ts";
import { callIntegration } from "./call.ts";
import { outageOf } from "./servers.ts";

function toolOf(
  { scope, conversationId }: KitRequest,
  attached: AttachedIntegration,
  { name: integrationName, slug }: IntegrationRecord,
  tool: IntegrationTool,
): Tool<JsonObject> {
  const offered = { integrationName, tool };
  return {
    name: tool.name,
    description: tool.description || tool.title,
    parameters: argumentsOf(tool.parameters),
    schema: tool.parameters,
    readOnly: tool.readOnly,
    repeatable: tool.readOnly,
    asksFirst: !tool.readOnly,
    savesFiles: true,
    integration: slug,
    label: { title: tool.title, integration: integrationName },
    run: (args, context) =>
      callIntegration({ scope, conversationId, attached, offered, arguments: args }, context),
  };
}

type Part = { tools: Tool[]; notices: string[] };

const without = (notice: string): Part => ({ tools: [], notices: [notice] });

async function partOf(
  request: KitRequest,
  attached: AttachedIntegration,
  integration: (IntegrationRecord & { usable: boolean }) | undefined,
): Promise<Part> {
  if (!integration) return without("One of this agent's integrations was deleted, so its tools are missing.");
  const { name, slug } = integration;
  if (attached.tools.length === 0 || request.toolScope?.includes(slug) === false)
    return { tools: [], notices: [] };
  if (!integration.usable) {
    return without(
      `${name} is restricted to other people, so its tools are missing. Its author or an admin can give access.`,
    );
  }
  const outage = await outageOf(request.scope, integration);
  if (outage) return without(`${name} is unavailable because ${outage}, so its tools are missing for now.`);

  const lost = lostTools(integration, attached);
  return {
    tools: integration.tools
      .filter((tool) => attached.tools.includes(tool.name) && tool.problem === null)
      .map((tool) => toolOf(request, attached, integration, tool)),
    notices: lost.length > 0 ? [`${name} no longer offers ${lost.join(", ")}.`] : [],
  };
}

/** The stored tools are offered, so a person who has yet to sign in is asked to at the first call. */
export const integrationsKit: KitLoader = async (request) => {
  const { integrations } = request.config;
  const found = await attachedIntegrations(
    request.scope,
    integrations.map(({ id }) => id),
  );
  const parts = await Promise.all(
    integrations.map((attached) =>
      partOf(
        request,
        attached,
        found.find(({ id }) => id === attached.id),
      ),
    ),
  );
  const tools = parts.flatMap((part) => part.tools);
  const notices = [...new Set(parts.flatMap((part) => part.notices))];
  const surplus = tools.splice(LIMITS.integrationTools);
  if (surplus.length > 0) {
    const names = [...new Set(surplus.map((tool) => tool.label?.integration))].join(", ");
    notices.push(
      `An agent gets at most ${LIMITS.integrationTools} tools from integrations, so it goes without ${surplus.length} of ${names}. Its editors can choose fewer.`,
    );
  }
  return { tools, notices };
};
