import { checkSetUp, mapTeam } from "@retinue/workspace";
import { route } from "./builders.ts";

export const checks = {
  list: route.checks.list.handler(({ context, input }) => checkSetUp(context.actor, input.id)),
  team: route.checks.team.handler(({ context, input }) => mapTeam(context.actor, input.id)),
};
