import { type AgentConfig, type AttachedIntegration, LIMITS, RetinueError } from "@retinue/contracts";
import type { Scope } from "../access/actor.ts";
import { attachedIntegrations, type IntegrationRecord } from "./records.ts";

const refusal = (message: string) => new RetinueError("invalid_input", `integrations: ${message}`);

/** The chosen tools that the integration no longer has, or has switched off. */
export function lostTools({ tools }: IntegrationRecord, chosen: AttachedIntegration): string[] {
  return chosen.tools.filter((name) => !tools.some((tool) => tool.name === name && tool.problem === null));
}

/** Only what an edit adds is checked, so that an integration or tool that has gone blocks no other edit. */
export async function checkIntegrations(
  scope: Scope,
  next: AgentConfig,
  before?: AgentConfig,
): Promise<void> {
  const ids = next.integrations.map(({ id }) => id);
  const repeated = ids.find((id, index) => ids.indexOf(id) < index);
  if (repeated) throw refusal(`"${repeated}" is listed twice. Remove one.`);

  const additions = next.integrations.flatMap((attached) => {
    const was = before?.integrations.find(({ id }) => id === attached.id);
    const tools = attached.tools.filter((name) => !was?.tools.includes(name));
    return was && tools.length === 0 ? [] : [{ ...attached, tools }];
  });
  const found = await attachedIntegrations(
    scope,
    additions.map(({ id }) => id),
  );
  for (const added of additions) {
    const integration = found.find(({ id }) => id === added.id);
    if (!integration?.usable) {
      throw refusal(`This workspace has no integration with the id "${added.id}" that you can attach.`);
    }
    const [lost] = lostTools(integration, added);
    if (!lost) continue;
    if (integration.kind !== "http" && integration.tools.length === 0) {
      throw refusal(
        `${integration.name} has listed no tools yet. Connect an account to it, or check it again.`,
      );
    }
    const problem = integration.tools.find(({ name }) => name === lost)?.problem;
    throw refusal(
      problem
        ? `${lost} cannot be used. ${problem}`
        : `${integration.name} has no tool "${lost}". Use the names in its list of tools, which start with ${integration.slug}__.`,
    );
  }
}

export async function integrationWarnings(scope: Scope, { integrations }: AgentConfig) {
  const found = await attachedIntegrations(
    scope,
    integrations.map(({ id }) => id),
  );
  const ofEach = integrations.flatMap((attached) => {
    const integration = found.find(({ id }) => id === attached.id);
    if (!integration) {
      return {
        code: "integration_deleted",
        message: "One of this agent's integrations was deleted. Remove it.",
      };
    }
    const { name, restricted } = integration;
    const lost = lostTools(integration, attached);
    const warnings: [applies: boolean, code: string, message: string][] = [
      [
        restricted,
        "integration_restricted",
        `${name} is restricted, so people outside its audience get this agent without its tools. Its author or an admin can add them.`,
      ],
      [
        attached.tools.length === 0,
        "integration_no_tools",
        `No tool of ${name} is chosen. Choose some, or remove it.`,
      ],
      [
        lost.length > 0,
        "integration_tool_gone",
        `${name} no longer offers ${lost.join(", ")}. Choose its tools again.`,
      ],
    ];
    return warnings.flatMap(([applies, code, message]) => (applies ? { code, message } : []));
  });
  const chosen = integrations.flatMap(({ tools }) => tools).length;
  if (chosen <= LIMITS.integrationTools) return ofEach;
  const message = `${chosen} tools of integrations are chosen, and an agent gets only the first ${LIMITS.integrationTools}. Choose fewer, or divide them among subagents.`;
  return [...ofEach, { code: "integration_too_many_tools", message }];
}
