import {
  createTemplate,
  deleteTemplate,
  getTemplate,
  listTemplates,
  updateTemplate,
} from "@retinue/workspace";
import { done, route } from "./builders.ts";

export const templates = {
  list: route.templates.list.handler(({ context, input }) => listTemplates(context.actor, input)),
  create: route.templates.create.handler(({ context, input }) => createTemplate(context.actor, input)),
  get: route.templates.get.handler(({ context, input }) => getTemplate(context.actor, input.id)),
  update: route.templates.update.handler(({ context, input: { id, ...patch } }) =>
    updateTemplate(context.actor, id, patch),
  ),
  delete: route.templates.delete.handler(({ context, input }) =>
    done(deleteTemplate(context.actor, input.id)),
  ),
};
