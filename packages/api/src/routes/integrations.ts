import { checkIntegration, inspectServer } from "@retinue/tools";
import {
  CATALOGUE,
  createIntegration,
  deleteIntegration,
  getIntegration,
  listIntegrations,
  updateIntegration,
} from "@retinue/workspace";
import { done, route } from "./builders.ts";

export const integrations = {
  list: route.integrations.list.handler(({ context, input }) => listIntegrations(context.actor, input)),
  catalogue: route.integrations.catalogue.handler(() => ({ items: CATALOGUE, nextCursor: null })),
  get: route.integrations.get.handler(({ context, input }) => getIntegration(context.actor, input.id)),
  create: route.integrations.create.handler(({ context, input }) =>
    createIntegration(context.actor, input, inspectServer),
  ),
  update: route.integrations.update.handler(({ context, input: { id, ...patch } }) =>
    updateIntegration(context.actor, id, patch, inspectServer),
  ),
  check: route.integrations.check.handler(async ({ context, input }) => {
    await checkIntegration(context.actor, input.id);
    return getIntegration(context.actor, input.id);
  }),
  delete: route.integrations.delete.handler(({ context, input }) =>
    done(deleteIntegration(context.actor, input.id)),
  ),
};
