import { retryConnectionWaits } from "@retinue/engine";
import { checkIntegration, inspectServer } from "@retinue/tools";
import {
  type Actor,
  CATALOGUE,
  createIntegration,
  deleteIntegration,
  getIntegration,
  listIntegrations,
  updateIntegration,
} from "@retinue/workspace";
import { done, route } from "./builders.ts";

/** Calls that wait for a connection may need another now, or none, or be beyond help. */
function retryWaits({ services, workspaceId }: Actor, integrationId: string) {
  return retryConnectionWaits(services, { workspaceId, integrationId });
}

export const integrations = {
  list: route.integrations.list.handler(({ context, input }) => listIntegrations(context.actor, input)),
  catalogue: route.integrations.catalogue.handler(() => ({ items: CATALOGUE, nextCursor: null })),
  get: route.integrations.get.handler(({ context, input }) => getIntegration(context.actor, input.id)),
  create: route.integrations.create.handler(({ context, input }) =>
    createIntegration(context.actor, input, inspectServer),
  ),
  update: route.integrations.update.handler(async ({ context, input: { id, ...patch } }) => {
    const updated = await updateIntegration(context.actor, id, patch, inspectServer);
    await retryWaits(context.actor, id);
    return updated;
  }),
  check: route.integrations.check.handler(async ({ context, input }) => {
    await checkIntegration(context.actor, input.id);
    return getIntegration(context.actor, input.id);
  }),
  delete: route.integrations.delete.handler(({ context, input }) =>
    done(deleteIntegration(context.actor, input.id).then(() => retryWaits(context.actor, input.id))),
  ),
};
