export { type ImageAccess, imageAccess, readyWebTools, type SearchAccess, searchAccess } from "./access.ts";
export {
  imagesToTest,
  listReadyWebTools,
  searchToTest,
  updateWebTools,
  webToolSettings,
} from "./settings.ts";
