import type { Page, Subagent, UsedBy } from "@retinue/contracts";
import { Prisma } from "@retinue/db";
import type { Actor } from "../access/actor.ts";
import { may } from "../access/permissions.ts";
import { ownersOf } from "../sharing/subjects.ts";
import { agentFor, agentProfiles, labelOf, nameFor, selectProfiles } from "./profiles.ts";

/** An editor of the parent sees what its model is told of each, also of those that they may not use. */
export async function listSubagents(actor: Actor, id: string): Promise<Page<Subagent>> {
  const parent = await agentFor(actor, "edit", id);
  const items = (await agentProfiles(actor, parent.draftSubagentIds)).map((agent) => {
    const { callable, isChain, version, role } = agent;
    const showsDraft = version === null && may(actor, { to: "edit", agent });
    const description = showsDraft ? agent.draftDescription : agent.description;
    return { ...labelOf(agent), description, callable, isChain, version, role };
  });
  return { items, nextCursor: null };
}

export async function usedBy(actor: Actor, id: string): Promise<UsedBy> {
  const agent = await agentFor(actor, "edit", id);
  const listing = await selectProfiles(
    actor,
    Prisma.sql`NOT p.deleted AND (
      (p."draftSelects" AND p."draftSubagentIds" @> to_jsonb(${id}::text))
      OR (p."publishedSelects" AND p.version IS NOT NULL AND p."publishedSubagentIds" @> to_jsonb(${id}::text))
    ) ORDER BY p.name, p.id`,
  );
  const parents: UsedBy["parents"] = [];
  const hiddenIds: string[] = [];
  for (const parent of listing) {
    const live =
      parent.version !== null && parent.publishedSelects && parent.publishedSubagentIds.includes(id);
    if (may(actor, { to: live ? "use" : "edit", agent: parent })) {
      parents.push({ ...labelOf(parent), name: nameFor(actor, parent), live });
    } else {
      hiddenIds.push(parent.id);
    }
  }
  const owners = may(actor, { to: "delete", agent }) ? await ownersOf(actor, hiddenIds) : [];
  return {
    parents,
    hidden: { count: hiddenIds.length, owners: [...new Set(owners.map(({ name }) => name))] },
  };
}
