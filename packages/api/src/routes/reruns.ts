import { compareRerun, rerunSource, startRerun } from "@retinue/engine";
import { route } from "./builders.ts";

export const reruns = {
  start: route.reruns.start.handler(({ context, input: { id, ...request } }) =>
    startRerun(context.actor, id, request),
  ),
  source: route.reruns.source.handler(({ context, input }) => rerunSource(context.actor, input.id)),
  compare: route.reruns.compare.handler(({ context, input }) => compareRerun(context.actor, input.id)),
};
