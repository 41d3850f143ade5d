import { readOpenApi } from "@retinue/tools";
import { changeActions, listActions } from "@retinue/workspace";
import { route } from "./builders.ts";

export const actions = {
  list: route.actions.list.handler(async ({ context, input }) => ({
    items: await listActions(context.actor, input.id),
    nextCursor: null,
  })),
  change: route.actions.change.handler(async ({ context, input: { id, ...changes } }) => ({
    items: await changeActions(context.actor, id, changes),
    nextCursor: null,
  })),
  readOpenApi: route.actions.readOpenApi.handler(({ context, input }) =>
    readOpenApi(context.actor, input, context.request.signal),
  ),
};
