import { getStatus, reconsiderQueued, stopWork } from "@retinue/engine";
import {
  announceAccessChange,
  createTier,
  deleteTier,
  getHostedWorkspace,
  getInstanceSettings,
  getQueueState,
  hostWorkspace,
  listHostedWorkspaces,
  listTiers,
  setSuspended,
  setWorkspaceTier,
  updateInstanceSettings,
  updateTier,
} from "@retinue/workspace";
import { done, personRoute } from "./builders.ts";

const route = personRoute.operator;

export const operator = {
  workspaces: route.workspaces.handler(({ context, input }) => listHostedWorkspaces(context.person, input)),
  createWorkspace: route.createWorkspace.handler(async ({ context: { person }, input }) => {
    const { workspaceId, ...forOwner } = await hostWorkspace(person, input);
    return { workspace: await getHostedWorkspace(person, workspaceId), ...forOwner };
  }),
  setTier: route.setTier.handler(async ({ context: { person }, input: { id, tierId } }) => {
    await setWorkspaceTier(person, id, tierId);
    await reconsiderQueued(person.services, id);
    return getHostedWorkspace(person, id);
  }),
  suspend: route.suspend.handler(async ({ context: { person }, input: { id } }) => {
    await setSuspended(person, id, true);
    announceAccessChange(person.services);
    await stopWork(person.services, { workspaceId: id }, "The operator suspended this workspace.");
    return getHostedWorkspace(person, id);
  }),
  resume: route.resume.handler(async ({ context: { person }, input: { id } }) => {
    await setSuspended(person, id, false);
    return getHostedWorkspace(person, id);
  }),
  tiers: route.tiers.handler(async ({ context }) => ({
    items: await listTiers(context.person),
    nextCursor: null,
  })),
  createTier: route.createTier.handler(({ context, input }) => createTier(context.person, input)),
  updateTier: route.updateTier.handler(async ({ context: { person }, input: { id, ...patch } }) => {
    const tier = await updateTier(person, id, patch);
    await reconsiderQueued(person.services);
    return tier;
  }),
  deleteTier: route.deleteTier.handler(({ context, input }) => done(deleteTier(context.person, input.id))),
  settings: route.settings.handler(({ context }) => getInstanceSettings(context.person)),
  updateSettings: route.updateSettings.handler(({ context, input }) =>
    updateInstanceSettings(context.person, input),
  ),
  queue: route.queue.handler(async ({ context: { person } }) => ({
    ...(await getQueueState(person)),
    ...(await getStatus(person.services)),
  })),
};
