import { addFromGallery, listGallery } from "@retinue/workspace";
import { route } from "./builders.ts";

export const gallery = {
  list: route.gallery.list.handler(({ context }) => listGallery(context.actor)),
  add: route.gallery.add.handler(({ context, input }) => addFromGallery(context.actor, input.key)),
};
