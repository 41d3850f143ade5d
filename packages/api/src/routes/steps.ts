import { getRunDetail, getRunStep } from "@retinue/engine";
import { route } from "./builders.ts";

export const steps = {
  detail: route.steps.detail.handler(({ context, input }) => getRunDetail(context.actor, input.id)),
  get: route.steps.get.handler(({ context, input }) => getRunStep(context.actor, input.id, input.step)),
};
