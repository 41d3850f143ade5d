import { getStatus } from "@retinue/engine";
import { listModels } from "@retinue/models";
import {
  accessToTest,
  createProvider,
  deleteProvider,
  getMe,
  installDemo,
  listProviders,
  updateProvider,
  updateWorkspace,
} from "@retinue/workspace";
import { done, route } from "./builders.ts";

export const workspace = {
  me: route.workspace.me.handler(({ context }) => getMe(context.actor)),
  status: route.workspace.status.handler(({ context }) => getStatus(context.actor.services)),
  update: route.workspace.update.handler(({ context, input }) => updateWorkspace(context.actor, input)),
  installDemo: route.workspace.installDemo.handler(({ context }) => installDemo(context.actor)),
};

export const providers = {
  list: route.providers.list.handler(async ({ context }) => ({
    items: await listProviders(context.actor),
    nextCursor: null,
  })),
  create: route.providers.create.handler(({ context, input }) => createProvider(context.actor, input)),
  update: route.providers.update.handler(({ context, input: { id, ...patch } }) =>
    updateProvider(context.actor, id, patch),
  ),
  delete: route.providers.delete.handler(({ context, input }) =>
    done(deleteProvider(context.actor, input.id)),
  ),
  test: route.providers.test.handler(async ({ context, input }) =>
    listModels(await accessToTest(context.actor, input)),
  ),
};
