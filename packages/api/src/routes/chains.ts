import { resumeChain } from "@retinue/engine";
import { route } from "./builders.ts";

export const chains = {
  resume: route.chains.resume.handler(({ context, input }) => resumeChain(context.actor, input.id)),
};
