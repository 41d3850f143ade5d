import { getTrace, searchTrace } from "@retinue/engine";
import { route } from "./builders.ts";

export const trace = {
  get: route.trace.get.handler(({ context, input }) => getTrace(context.actor, input.id)),
  search: route.trace.search.handler(({ context, input }) =>
    searchTrace(context.actor, input.id, input.search),
  ),
};
