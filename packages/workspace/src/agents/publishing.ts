import { AgentConfig, RetinueError } from "@retinue/contracts";
import type { Actor } from "../access/actor.ts";
import { agentRow, configJson } from "./rows.ts";
import { setUpWarnings, type Warning } from "./warnings.ts";

export async function publishAgent(
  actor: Actor,
  id: string,
): Promise<{ version: number; warnings: Warning[] }> {
  await agentRow(actor, "edit", id);
  const { workspaceId } = actor;
  const { version, config } = await actor.services.db.prisma.$transaction(async (tx) => {
    // This write locks the row, so two publishes take their numbers in turn.
    const agent = await tx.agent.update({ where: { workspaceId, id }, data: { updatedAt: new Date() } });
    const latest = await tx.agentVersion.aggregate({
      where: { workspaceId, agentId: id },
      _max: { version: true },
    });
    const version = (latest._max.version ?? 0) + 1;
    const config = AgentConfig.parse(agent.draft);
    await tx.agentVersion.create({
      data: { workspaceId, agentId: id, version, config: configJson(config), publishedById: actor.userId },
    });
    await tx.agent.update({ where: { workspaceId, id }, data: { liveVersion: version } });
    return { version, config };
  });
  return { version, warnings: await setUpWarnings(actor, config) };
}

/** The draft is left as it is, so that no unpublished work is lost. */
export async function rollBackAgent(actor: Actor, id: string, version: number): Promise<{ version: number }> {
  await agentRow(actor, "edit", id);
  const { workspaceId } = actor;
  const { prisma } = actor.services.db;
  const latest = await prisma.agentVersion.aggregate({
    where: { workspaceId, agentId: id },
    _max: { version: true },
  });
  const highest = latest._max.version;
  if (highest === null) {
    throw new RetinueError("not_published", "This agent has no version to go back to. Publish it first.");
  }
  if (version > highest) {
    throw new RetinueError(
      "invalid_input",
      `version: There is no version ${version}. The latest is ${highest}.`,
    );
  }
  await prisma.agent.update({ where: { workspaceId, id }, data: { liveVersion: version } });
  return { version };
}
