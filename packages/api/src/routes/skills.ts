import {
  createSkill,
  deleteSkill,
  getSkill,
  importSkill,
  listSkills,
  replaceSkill,
  skillFileText,
  updateSkill,
} from "@retinue/workspace";
import { done, route } from "./builders.ts";

export const skills = {
  list: route.skills.list.handler(({ context, input }) => listSkills(context.actor, input)),
  create: route.skills.create.handler(({ context, input }) => createSkill(context.actor, input)),
  import: route.skills.import.handler(({ context, input }) =>
    importSkill(context.actor, input.fileId, input.audience),
  ),
  get: route.skills.get.handler(({ context, input }) => getSkill(context.actor, input.id)),
  text: route.skills.text.handler(async ({ context, input }) => ({
    text: await skillFileText(context.actor, input.id, input.path),
  })),
  update: route.skills.update.handler(({ context, input: { id, ...patch } }) =>
    updateSkill(context.actor, id, patch),
  ),
  replace: route.skills.replace.handler(({ context, input }) =>
    replaceSkill(context.actor, input.id, input.fileId, input.revision),
  ),
  delete: route.skills.delete.handler(({ context, input }) => done(deleteSkill(context.actor, input.id))),
};
