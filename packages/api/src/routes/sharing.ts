import {
  decideAccessRequest,
  findGaps,
  getSharing,
  listAccessRequests,
  listAllAgents,
  myAccess,
  requestAccess,
  shareAgent,
} from "@retinue/workspace";
import { route } from "./builders.ts";

export const sharing = {
  get: route.sharing.get.handler(({ context, input }) => getSharing(context.actor, input.id)),
  check: route.sharing.check.handler(async ({ context, input }) => ({
    gaps: await findGaps(context.actor, input.id, input.changes),
  })),
  update: route.sharing.update.handler(({ context, input }) =>
    shareAgent(context.actor, input.id, input.changes, input.subagentIds),
  ),
  access: route.sharing.access.handler(({ context, input }) => myAccess(context.actor, input.id)),
  allAgents: route.sharing.allAgents.handler(({ context, input }) => listAllAgents(context.actor, input)),
};

export const accessRequests = {
  create: route.accessRequests.create.handler(({ context, input }) =>
    requestAccess(context.actor, input.id, input.note),
  ),
  list: route.accessRequests.list.handler(({ context, input }) => listAccessRequests(context.actor, input)),
  decide: route.accessRequests.decide.handler(({ context, input }) =>
    decideAccessRequest(context.actor, input.id, input.decision),
  ),
};
