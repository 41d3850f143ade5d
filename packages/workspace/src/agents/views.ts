import { isDeepStrictEqual } from "node:util";
import {
  type Agent,
  AgentConfig,
  type AgentSummary,
  Id,
  type ModelRef,
  type Page,
  type SearchQuery,
  typedText,
} from "@retinue/contracts";
import { z } from "zod";
import type { Actor } from "../access/actor.ts";
import { may } from "../access/permissions.ts";
import { demoProviderId } from "../demo/ids.ts";
import { containing, readCursor, toPage } from "../paging.ts";
import { defaultModel } from "../providers/default-model.ts";
import { versionConfig } from "./live.ts";
import { type AgentRow, agentRow } from "./rows.ts";

async function describe(actor: Actor, row: AgentRow, workspaceModel: ModelRef | null) {
  const draft = AgentConfig.parse(row.draft);
  const live = row.liveVersion === null ? null : await versionConfig(actor, row.id, row.liveVersion);
  const running = live ?? draft;
  const summary: AgentSummary = {
    id: row.id,
    name: draft.name,
    icon: draft.icon,
    description: draft.description,
    callable: running.callable,
    version: row.liveVersion,
    hasUnpublishedChanges: !isDeepStrictEqual(draft, live),
    demo: (running.model ?? workspaceModel)?.providerId === demoProviderId(actor.workspaceId),
    updatedAt: row.updatedAt.toISOString(),
  };
  return { summary, draft };
}

export async function toAgent(actor: Actor, row: AgentRow): Promise<Agent> {
  const { summary, draft } = await describe(actor, row, await defaultModel(actor));
  return { ...summary, ...draft, revision: row.revision };
}

export async function getAgent(actor: Actor, id: string): Promise<Agent> {
  return toAgent(actor, await agentRow(actor, "use", id));
}

const Cursor = z.object({ name: typedText(80), id: Id });

/** By name. The search looks in names and descriptions. */
export async function listAgents(actor: Actor, query: SearchQuery): Promise<Page<AgentSummary>> {
  const after = readCursor(query.cursor, Cursor);
  const search = query.search?.trim();
  const [rows, workspaceModel] = await Promise.all([
    actor.services.db.prisma.agent.findMany({
      where: {
        workspaceId: actor.workspaceId,
        deletedAt: null,
        AND: [
          search ? { OR: [{ name: containing(search) }, { description: containing(search) }] } : {},
          after ? { OR: [{ name: { gt: after.name } }, { name: after.name, id: { gt: after.id } }] } : {},
        ],
      },
      orderBy: [{ name: "asc" }, { id: "asc" }],
      take: query.limit + 1,
    }),
    defaultModel(actor),
  ]);
  const page = toPage(rows, query.limit, ({ name, id }) => ({ name, id }));
  const visible = page.items.filter((agent) => may(actor, { to: "use", agent }));
  const described = await Promise.all(visible.map((row) => describe(actor, row, workspaceModel)));
  return { ...page, items: described.map(({ summary }) => summary) };
}
