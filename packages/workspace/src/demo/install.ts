import { AgentConfig, DEMO_MODEL_NAME, DEMO_TEAM, ModelInfo, WHOLE_WORKSPACE } from "@retinue/contracts";
import type { Actor } from "../access/actor.ts";
import { demand } from "../access/permissions.ts";
import { configJson, draftColumns } from "../agents/rows.ts";
import { defaultModel, storeDefaultModel } from "../providers/default-model.ts";
import { demoAgentId, demoProviderId } from "./ids.ts";

/** A second install brings back what was deleted, and leaves what was edited or shared differently. */
export async function installDemo(actor: Actor): Promise<{ agentId: string }> {
  demand(actor, { to: "manage providers" });
  const { workspaceId, userId } = actor;
  const { prisma } = actor.services.db;
  const model = { providerId: demoProviderId(workspaceId), name: DEMO_MODEL_NAME };
  const member = (agent: typeof DEMO_TEAM.lead, subagents: { id: string }[]) => ({
    id: demoAgentId(workspaceId, agent.name),
    config: AgentConfig.parse({
      ...agent,
      model,
      delegation: { agents: subagents.map(({ id }) => ({ id })) },
    }),
  });
  const specialists = DEMO_TEAM.specialists.map((agent) => member(agent, []));
  const lead = member(DEMO_TEAM.lead, specialists);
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
    const created = await tx.agent.createManyAndReturn({
      select: { id: true },
      data: team.map(({ id, config }) => ({
        id,
        workspaceId,
        liveVersion: 1,
        ...draftColumns(config),
      })),
      skipDuplicates: true,
    });
    await tx.agentVersion.createMany({
      data: team.map(({ id, config }) => ({
        workspaceId,
        agentId: id,
        version: 1,
        config: configJson(config),
        publishedById: userId,
      })),
      skipDuplicates: true,
    });
    const restored = await tx.agent.updateManyAndReturn({
      select: { id: true },
      where: { workspaceId, id: { in: team.map(({ id }) => id) }, deletedAt: { not: null } },
      data: { deletedAt: null },
    });
    await tx.grant.createMany({
      data: [...created, ...restored].flatMap(({ id: agentId }) => [
        { workspaceId, agentId, subjectId: userId, userId, role: "owner" as const },
        { workspaceId, agentId, subjectId: WHOLE_WORKSPACE, role: "user" as const },
      ]),
      skipDuplicates: true,
    });
  });
  if (!(await defaultModel(actor))) await storeDefaultModel(actor, model);
  return { agentId: lead.id };
}
