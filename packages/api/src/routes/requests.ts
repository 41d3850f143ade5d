import { getSentRequest } from "@retinue/engine";
import { route } from "./builders.ts";

export const requests = {
  get: route.requests.get.handler(({ context, input }) => getSentRequest(context.actor, input.id)),
};
