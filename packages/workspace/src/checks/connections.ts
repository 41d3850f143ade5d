import type { AgentConfig, AttachedIntegration, CheckFix, SetUpCheck } from "@retinue/contracts";
import type { Actor } from "../access/actor.ts";
import { connectionWarnings } from "../connections/on-agents.ts";
import { bindingOf } from "../connections/secrets.ts";
import { attachedIntegrations, type IntegrationRecord } from "../integrations/records.ts";
import { problem, show } from "./check.ts";
import type { Member } from "./members.ts";

function connect({ id, name, auth }: IntegrationRecord, connectionId?: string): CheckFix {
  return { do: "connect", integration: { id, name, auth }, connectionId };
}

/**
 * The agent's own connections, and those that the asker lacks for it or for a member below it: calls at every
 * depth carry the credentials of the person who chats.
 */
export async function connectionChecks(
  actor: Actor,
  config: AgentConfig,
  below: Member[],
): Promise<SetUpCheck[]> {
  const { workspaceId, userId } = actor;
  const theirs = below
    .filter(({ edits, state }) => edits && state === "ready")
    .flatMap((member) => member.config.integrations.map((attached) => ({ member, attached })));
  const ids = [...config.integrations, ...theirs.map(({ attached }) => attached)].map(({ id }) => id);
  if (ids.length === 0) return [];
  const [integrations, connections] = await Promise.all([
    attachedIntegrations(actor, ids),
    actor.services.db.prisma.connection.findMany({
      where: { workspaceId, integrationId: { in: ids }, OR: [{ userId }, { shared: true }] },
      select: { id: true, integrationId: true, userId: true, isDefault: true, problem: true, boundTo: true },
    }),
  ]);
  const needingOne = integrations.filter(({ usable, auth }) => usable && auth.type !== "none");
  const told = new Set<string>();

  function personalCheck({ id, connection }: AttachedIntegration, member?: Member): SetUpCheck[] {
    const integration = needingOne.find((one) => one.id === id);
    if (!integration || "id" in connection || told.has(id)) return [];
    const candidates = connections.filter(
      (one) =>
        one.integrationId === id && (connection.use === "ask" || (one.userId === userId && one.isDefault)),
    );
    if (candidates.some((one) => one.problem === null && one.boundTo === bindingOf(integration))) return [];
    told.add(id);
    const expired = candidates.find((one) => one.userId === userId);
    const name = member ? `${integration.name}, which ${member.name} uses` : integration.name;
    const about = { agentIds: member ? [member.id] : [], fixes: [connect(integration, expired?.id)] };
    return [
      expired
        ? problem(
            "connection_expired",
            `You have to reconnect to ${name}. Your calls to it wait until then.`,
            about,
          )
        : problem(
            "no_connection",
            `You have no connection to ${name}. You will be asked to connect in the chat.`,
            about,
          ),
    ];
  }

  const checks: SetUpCheck[] = [];
  for (const attached of config.integrations) {
    const integration = needingOne.find(({ id }) => id === attached.id);
    if (!integration) continue;
    const [warning] = await connectionWarnings(actor, { ...config, integrations: [attached] });
    if (!warning) {
      checks.push(...personalCheck(attached));
      continue;
    }
    const namedId = "id" in attached.connection ? attached.connection.id : null;
    const own = connections.find((one) => one.id === namedId && one.userId === userId);
    const isMissing = warning.code === "no_connection";
    if (isMissing) told.add(attached.id);
    const connects = isMissing || (own && warning.code === "connection_expired");
    const fix = connects ? connect(integration, own?.id) : show("Integrations");
    checks.push(problem(warning.code, warning.message, { fixes: [fix] }));
  }
  return [...checks, ...theirs.flatMap(({ attached, member }) => personalCheck(attached, member))];
}
