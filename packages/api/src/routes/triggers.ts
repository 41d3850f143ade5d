import { checkTriggerInput } from "@retinue/engine";
import {
  createTrigger,
  deleteTrigger,
  getTrigger,
  listFirings,
  listTriggers,
  pauseTrigger,
  previewSchedule,
  resumeTrigger,
  rotateTriggerSecret,
  runTriggerNow,
  updateTrigger,
} from "@retinue/workspace";
import { done, route } from "./builders.ts";

export const triggers = {
  list: route.triggers.list.handler(({ context, input }) => listTriggers(context.actor, input)),
  create: route.triggers.create.handler(({ context, input }) =>
    createTrigger(context.actor, input, checkTriggerInput),
  ),
  preview: route.triggers.preview.handler(({ input }) => previewSchedule(input)),
  get: route.triggers.get.handler(({ context, input }) => getTrigger(context.actor, input.id)),
  update: route.triggers.update.handler(async ({ context: { actor }, input: { id, ...patch } }) => {
    await updateTrigger(actor, id, patch, checkTriggerInput);
    return getTrigger(actor, id);
  }),
  delete: route.triggers.delete.handler(({ context, input }) => done(deleteTrigger(context.actor, input.id))),
  pause: route.triggers.pause.handler(async ({ context: { actor }, input: { id } }) => {
    await pauseTrigger(actor, id);
    return getTrigger(actor, id);
  }),
  resume: route.triggers.resume.handler(async ({ context: { actor }, input: { id } }) => {
    await resumeTrigger(actor, id);
    return getTrigger(actor, id);
  }),
  run: route.triggers.run.handler(({ context, input }) => runTriggerNow(context.actor, input.id)),
  rotateSecret: route.triggers.rotateSecret.handler(({ context, input }) =>
    rotateTriggerSecret(context.actor, input.id),
  ),
  firings: route.triggers.firings.handler(({ context, input: { id, ...query } }) =>
    listFirings(context.actor, id, query),
  ),
};
