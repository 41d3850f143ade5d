import {
  createAgent,
  deleteAgent,
  getAgent,
  listAgents,
  publishAgent,
  rollBackAgent,
  updateAgent,
} from "@retinue/workspace";
import { done, route } from "./builders.ts";

export const agents = {
  create: route.agents.create.handler(({ context, input }) => createAgent(context.actor, input)),
  list: route.agents.list.handler(({ context, input }) => listAgents(context.actor, input)),
  get: route.agents.get.handler(({ context, input }) => getAgent(context.actor, input.id)),
  update: route.agents.update.handler(({ context, input: { id, revision, ...patch } }) =>
    updateAgent(context.actor, id, patch, revision),
  ),
  publish: route.agents.publish.handler(({ context, input }) => publishAgent(context.actor, input.id)),
  rollback: route.agents.rollback.handler(({ context, input }) =>
    rollBackAgent(context.actor, input.id, input.version),
  ),
  delete: route.agents.delete.handler(({ context, input }) => done(deleteAgent(context.actor, input.id))),
};
