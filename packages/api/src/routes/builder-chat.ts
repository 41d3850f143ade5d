import { startBuilderChat, suggestText } from "@retinue/engine";
import { builderWork, decideChanges, setOpenAgent } from "@retinue/workspace";
import { done, route } from "./builders.ts";

export const builder = {
  start: route.builder.start.handler(({ context, input }) => startBuilderChat(context.actor, input.agentId)),
  open: route.builder.open.handler(({ context, input }) =>
    done(setOpenAgent(context.actor, input.id, input.agentId)),
  ),
  changes: route.builder.changes.handler(({ context, input }) => builderWork(context.actor, input.id)),
  decide: route.builder.decide.handler(async ({ context, input: { id, ...decision } }) => ({
    refused: await decideChanges(context.actor, id, decision),
  })),
  suggest: route.builder.suggest.handler(({ context, input }) =>
    suggestText(context.actor, input.id, input.what),
  ),
};
