import { previewFile } from "@retinue/tools";
import { openFile } from "@retinue/workspace";
import { route } from "./builders.ts";

export const files = {
  preview: route.files.preview.handler(async ({ context, input }) =>
    previewFile(await openFile(context.actor, input.id), context.request.signal),
  ),
};
