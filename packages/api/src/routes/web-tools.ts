import { tryImages, trySearch } from "@retinue/tools";
import {
  imagesToTest,
  listReadyWebTools,
  searchToTest,
  updateWebTools,
  webToolSettings,
} from "@retinue/workspace";
import { route } from "./builders.ts";

export const webTools = {
  ready: route.webTools.ready.handler(async ({ context }) => ({
    ready: await listReadyWebTools(context.actor),
  })),
  settings: route.webTools.settings.handler(({ context }) => webToolSettings(context.actor)),
  update: route.webTools.update.handler(({ context, input }) => updateWebTools(context.actor, input)),
  testSearch: route.webTools.testSearch.handler(async ({ context, input }) =>
    trySearch(await searchToTest(context.actor, input), context.request.signal),
  ),
  testImages: route.webTools.testImages.handler(async ({ context, input }) =>
    tryImages(await imagesToTest(context.actor, input), context.request.signal),
  ),
};
