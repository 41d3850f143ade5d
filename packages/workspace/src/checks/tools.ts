import {
  type AgentConfig,
  BUILT_IN_TOOL_NAMES,
  type CheckFix,
  cut,
  LIMITS,
  SANDBOX_TOOL_NAMES,
  type SetUpCheck,
} from "@retinue/contracts";
import type { Actor } from "../access/actor.ts";
import { integrationWarnings, lostTools } from "../integrations/attaching.ts";
import { attachedIntegrations } from "../integrations/records.ts";
import { attachedCollections, knowledgeWarnings } from "../knowledge/attached.ts";
import { skillWarnings } from "../skills/attaching.ts";
import { readyWebTools, webToolWarnings } from "../web-tools/access.ts";
import { advice, open, problem, show } from "./check.ts";
import { modeOf, subagentsOf, type Team } from "./team.ts";

const MANY_TOOLS = 30;
const DELEGATION_TOOLS = ["invoke_agent", "check_agents", "message_agent", "stop_agent"];

const idsOf = (items: { id: string }[]) => items.map(({ id }) => id);

/** What is left of all that the agent has attached. */
async function readAttached(actor: Actor, config: AgentConfig) {
  const where = { workspaceId: actor.workspaceId, id: { in: idsOf(config.skills) }, name: { not: null } };
  const [integrations, webTools, collections, skills] = await Promise.all([
    attachedIntegrations(actor, idsOf(config.integrations)),
    readyWebTools(actor, config.webTools),
    attachedCollections(actor, config),
    config.skills.length > 0 ? actor.services.db.prisma.skill.findMany({ where, select: { id: true } }) : [],
  ]);
  return { integrations, webTools, collections, skills };
}
type Attached = Awaited<ReturnType<typeof readAttached>>;

/** The tools that the model is offered when the asker chats with the agent. */
function offeredTools(config: AgentConfig, attached: Attached, team: Team): Set<string> {
  const ofIntegrations = config.integrations.flatMap((chosen) => {
    const integration = attached.integrations.find(({ id }) => id === chosen.id);
    const lost = integration?.usable ? lostTools(integration, chosen) : chosen.tools;
    return chosen.tools.filter((name) => !lost.includes(name));
  });
  const { self, helpers, onNoAccess } = config.delegation;
  const isOffered = subagentsOf(team).some(
    ({ state, role }) => state === "ready" && (role !== null || onNoAccess === "request"),
  );
  const delegates = modeOf(config) !== "off" && (self || helpers || isOffered || team.anyone.length > 0);
  const names = [
    ...SANDBOX_TOOL_NAMES,
    ...ofIntegrations.slice(0, LIMITS.integrationTools),
    ...attached.webTools,
    ...(attached.skills.length > 0 ? ["read_skill"] : []),
    ...(attached.collections.length > 0 ? ["search_knowledge"] : []),
    ...(delegates ? DELEGATION_TOOLS : []),
    "ask_user",
  ];
  return new Set(names.filter((name) => config.approvals[name] !== "deny"));
}

function countCheck({ size }: Set<string>): SetUpCheck[] {
  if (size <= MANY_TOOLS) return [];
  const message = `The model is offered ${size} tools. With more than ${MANY_TOOLS} it is likelier to pick the wrong one, and each costs tokens at every step. Choose fewer, or divide them among subagents.`;
  return [advice("too_many_tools", message, { fixes: [show("Integrations")] })];
}

/** A guard under a mistyped name guards nothing. "allow" is no guard, and is how a setting is cleared. */
function guardChecks({ approvals, integrations, delegation }: AgentConfig): SetUpCheck[] {
  const names = [...BUILT_IN_TOOL_NAMES, ...integrations.flatMap(({ tools }) => tools)];
  const checks = Object.keys(approvals)
    .filter((tool) => !names.includes(tool) && approvals[tool] !== "allow")
    .map((tool) =>
      problem(
        "unknown_tool",
        `There is no tool "${tool}", so its approval setting does nothing. The tools are ${cut(names.join(", "), 1000)}.`,
        { fixes: [{ do: "allow", label: "Clear the setting", tool }] },
      ),
    );
  if (approvals.invoke_agent === "deny" && delegation.mode === "selected" && delegation.agents.length > 0) {
    checks.push(
      problem("delegation_denied", "This agent cannot call its subagents while invoke_agent is denied.", {
        fixes: [{ do: "allow", label: "Allow it", tool: "invoke_agent" }],
      }),
    );
  }
  return checks;
}

function fixesByCode(config: AgentConfig, attached: Attached): Record<string, CheckFix> {
  const gone = (chosen: { id: string }[], found: { id: string }[]) =>
    idsOf(chosen).filter((id) => !idsOf(found).includes(id));
  return {
    integration_deleted: {
      do: "detach",
      kind: "integration",
      ids: gone(config.integrations, attached.integrations),
    },
    skill_deleted: { do: "detach", kind: "skill", ids: gone(config.skills, attached.skills) },
    collection_deleted: {
      do: "detach",
      kind: "knowledge",
      ids: gone(config.knowledge, attached.collections),
    },
    skills_denied: { do: "allow", label: "Allow it", tool: "read_skill" },
    collection_empty: open("Open Knowledge", "/library/knowledge"),
    integration_restricted: open("Open Integrations", "/library/integrations"),
    web_tool_not_set_up: open("Open Web tools", "/settings/web-tools"),
  };
}

export async function toolChecks(actor: Actor, config: AgentConfig, team: Team): Promise<SetUpCheck[]> {
  const [attached, ...found] = await Promise.all([
    readAttached(actor, config),
    integrationWarnings(actor, config),
    skillWarnings(actor, config),
    knowledgeWarnings(actor, config),
    webToolWarnings(actor, config),
  ]);
  const fixes = fixesByCode(config, attached);
  const warnings = found.flat();
  const isCapped = warnings.some(({ code }) => code === "integration_too_many_tools");
  return [
    ...guardChecks(config),
    ...warnings.map(({ code, message }) =>
      (code === "integration_restricted" ? advice : problem)(code, message, {
        fixes: [fixes[code] ?? show("Integrations")],
      }),
    ),
    ...(isCapped ? [] : countCheck(offeredTools(config, attached, team))),
  ];
}
