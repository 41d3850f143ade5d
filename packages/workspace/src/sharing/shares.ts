import type {
  GrantChange,
  OverseenAgent,
  Page,
  SearchQuery,
  ShareOutcome,
  Sharing,
} from "@retinue/contracts";
import { Prisma } from "@retinue/db";
import type { Actor } from "../access/actor.ts";
import { announceAccessChange } from "../access/changes.ts";
import { demand, may } from "../access/permissions.ts";
import { agentFor, labelOf, nameFor, pageOfProfiles } from "../agents/profiles.ts";
import { pauseBarredTriggers } from "../triggers/pausing.ts";
import { findGaps } from "./gaps.ts";
import { changeGrants } from "./grants.ts";
import { openRequests } from "./requests.ts";
import { settleAccessRequests } from "./settling.ts";
import { grantsOf } from "./subjects.ts";

export async function getSharing(actor: Actor, id: string): Promise<Sharing> {
  const agent = await agentFor(actor, "add users to", id);
  return {
    grants: await grantsOf(actor, [id]),
    canChangeAccess: may(actor, { to: "change access to", agent }),
  };
}

/** The gaps are found first, because the changes may take away the sharer's own right to look. */
export async function shareAgent(
  actor: Actor,
  id: string,
  changes: GrantChange[],
  subagentIds: string[],
): Promise<ShareOutcome> {
  const parent = await agentFor(actor, "add users to", id);
  const gaps = subagentIds.length === 0 ? [] : await findGaps(actor, id, changes);
  await changeGrants(actor, id, changes);
  announceAccessChange(actor.services);
  await pauseBarredTriggers(actor.services, { workspaceId: actor.workspaceId });

  const outcome: ShareOutcome = { granted: [], requested: [] };
  for (const { agent, subjects, canGrant } of gaps.filter((gap) => subagentIds.includes(gap.agent.id))) {
    if (canGrant) {
      await changeGrants(
        actor,
        agent.id,
        subjects.map((subject) => ({ subjectId: subject.id, role: "user" })),
      );
      outcome.granted.push(agent);
    } else {
      await openRequests(actor, agent.id, subjects, `Needed for ${parent.name}, which hands work to it.`);
      outcome.requested.push(agent);
    }
  }
  await settleAccessRequests(actor);
  return outcome;
}

/** An admin sees names and audiences, and nothing of what an agent does. */
export async function listAllAgents(actor: Actor, query: SearchQuery): Promise<Page<OverseenAgent>> {
  demand(actor, { to: "oversee the workspace" });
  const page = await pageOfProfiles(actor, Prisma.sql`true`, query, { searchDescriptions: false });
  const grants = await grantsOf(
    actor,
    page.items.map(({ id }) => id),
  );
  const items = page.items.map((agent) => ({
    ...labelOf(agent),
    name: nameFor(actor, agent),
    version: agent.version,
    grants: grants.filter(({ agentId }) => agentId === agent.id),
  }));
  return { ...page, items };
}
