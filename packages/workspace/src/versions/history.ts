import { notFound, type Page, type PageQuery, type Version, type VersionSummary } from "@retinue/contracts";
import { z } from "zod";
import type { Actor } from "../access/actor.ts";
import { versionConfig } from "../agents/live.ts";
import { type AgentProfile, agentFor } from "../agents/profiles.ts";
import { readCursor, toPage } from "../paging.ts";

/** Published ones only, from `highest` down. */
async function summaries(
  { services, workspaceId }: Actor,
  agent: AgentProfile,
  highest: number | undefined,
  take: number,
): Promise<VersionSummary[]> {
  const { prisma } = services.db;
  const rows = await prisma.agentVersion.findMany({
    where: { workspaceId, agentId: agent.id, version: { gt: 0, lte: highest } },
    omit: { config: true },
    orderBy: { version: "desc" },
    take,
  });
  const people = await prisma.user.findMany({
    where: { id: { in: rows.map(({ publishedById }) => publishedById) } },
    select: { id: true, name: true },
  });
  return rows.map(({ version, note, publishedById, createdAt }) => ({
    version,
    note,
    publishedBy: people.find(({ id }) => id === publishedById)?.name ?? null,
    publishedAt: createdAt.toISOString(),
    live: version === agent.version,
  }));
}

export async function listVersions(
  actor: Actor,
  id: string,
  query: PageQuery,
): Promise<Page<VersionSummary>> {
  const agent = await agentFor(actor, "edit", id);
  const highest = readCursor(query.cursor, z.int32()) ?? undefined;
  const rows = await summaries(actor, agent, highest, query.limit + 1);
  return toPage(rows, query.limit, ({ version }) => version - 1);
}

export async function getVersion(actor: Actor, id: string, version: number): Promise<Version> {
  const [summary] = await summaries(actor, await agentFor(actor, "edit", id), version, 1);
  if (summary?.version !== version) throw notFound("version");
  return { ...summary, config: await versionConfig(actor, id, version) };
}
