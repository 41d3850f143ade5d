import {
  createAgent,
  deleteAgent,
  getAgent,
  listAgents,
  listSubagents,
  publishAgent,
  rollBackAgent,
  unpublishAgent,
  updateAgent,
  usedBy,
} from "@retinue/workspace";
import { done, route } from "./builders.ts";

export const agents = {
  create: route.agents.create.handler(({ context, input }) => createAgent(context.actor, input)),
  list: route.agents.list.handler(({ context, input }) => listAgents(context.actor, input)),
  get: route.agents.get.handler(({ context, input }) => getAgent(context.actor, input.id)),
  update: route.agents.update.handler(({ context, input: { id, revision, inFlight, ...patch } }) =>
    updateAgent(context.actor, id, patch, revision, inFlight),
  ),
  publish: route.agents.publish.handler(({ context, input }) => publishAgent(context.actor, input.id, input)),
  rollback: route.agents.rollback.handler(({ context, input }) =>
    rollBackAgent(context.actor, input.id, input.version),
  ),
  subagents: route.agents.subagents.handler(({ context, input }) => listSubagents(context.actor, input.id)),
  usedBy: route.agents.usedBy.handler(({ context, input }) => usedBy(context.actor, input.id)),
  unpublish: route.agents.unpublish.handler(({ context, input }) =>
    done(unpublishAgent(context.actor, input.id)),
  ),
  delete: route.agents.delete.handler(({ context, input }) => done(deleteAgent(context.actor, input.id))),
};
