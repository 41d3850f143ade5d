import { AgentConfig, DEMO_MODEL_NAME, DEMO_TEAM, ModelInfo, WHOLE_WORKSPACE } from "@retinue/contracts";
import type { Actor } from "../access/actor.ts";
import { demand, may } from "../access/permissions.ts";
import { agentProfiles } from "../agents/profiles.ts";
import { rollBackAgent } from "../agents/publishing.ts";
import { recordAudit } from "../audit.ts";
import { insertPublished } from "../gallery/insert-published.ts";
import { defaultModel, storeDefaultModel } from "../providers/default-model.ts";
import { demoAgentId, demoProviderId } from "./ids.ts";

/**
 * The id of the first copy that the installer can use or make live again, or else of the next copy. An
 * agent may have become anything since it was installed, so installing gives no new right over one.
 */
async function chooseCopy(actor: Actor, name: string, subagentIds: string[]): Promise<string> {
  const { workspaceId } = actor;
  for (let copy = 1; ; copy++) {
    const id = demoAgentId(workspaceId, [name, ...subagentIds, copy]);
    const row = await actor.services.db.prisma.agent.findUnique({ where: { workspaceId, id } });
    if (!row) return id;
    const [agent] = await agentProfiles(actor, [id]);
    if (!agent) continue;
    if (agent.version !== null && may(actor, { to: "use", agent })) return id;
    if (row.formerVersion !== null && may(actor, { to: "edit", agent })) {
      await rollBackAgent(actor, id, row.formerVersion);
      return id;
    }
  }
}

/** A second install adds what the installer lacks, and leaves what was edited or shared differently. */
export async function installDemo(actor: Actor): Promise<{ agentId: string }> {
  demand(actor, { to: "manage providers" });
  const { workspaceId } = actor;
  const { prisma } = actor.services.db;
  const model = { providerId: demoProviderId(workspaceId), name: DEMO_MODEL_NAME };
  const member = async (agent: typeof DEMO_TEAM.lead, subagentIds: string[]) => ({
    id: await chooseCopy(actor, agent.name, subagentIds),
    config: AgentConfig.parse({ ...agent, model, delegation: { agents: subagentIds.map((id) => ({ id })) } }),
  });
  const specialists = await Promise.all(DEMO_TEAM.specialists.map((agent) => member(agent, [])));
  const lead = await member(
    DEMO_TEAM.lead,
    specialists.map(({ id }) => id),
  );
  const team = [...specialists, lead];

  await prisma.$transaction(async (tx) => {
    await tx.provider.createMany({
      data: {
        id: model.providerId,
        workspaceId,
        kind: "demo",
        name: "Scripted demo",
        baseUrl: "",
        models: [ModelInfo.parse({ name: DEMO_MODEL_NAME, price: { input: 0, output: 0 }, vision: false })],
      },
      skipDuplicates: true,
    });
    const created = await insertPublished(actor, team, tx);
    await tx.grant.createMany({
      data: created.map(({ id }) => ({ workspaceId, agentId: id, subjectId: WHOLE_WORKSPACE, role: "user" })),
    });
    const { name } = await tx.workspace.findUniqueOrThrow({ where: { id: workspaceId } });
    for (const agent of created) {
      await recordAudit(
        actor,
        "agent.shared",
        agent,
        { with: `Everyone in ${name}`, from: "none", to: "user" },
        tx,
      );
    }
  });
  if (!(await defaultModel(actor))) await storeDefaultModel(actor, model);
  return { agentId: lead.id };
}
