export { lostTools } from "./attaching.ts";
export { CATALOGUE } from "./catalogue.ts";
export { createIntegration, deleteIntegration, updateIntegration } from "./changes.ts";
export { toolAlias } from "./names.ts";
export {
  attachedIntegrations,
  commandEnvironment,
  type IntegrationRecord,
  managedIntegration,
  storeProblem,
  storeTools,
  usableIntegration,
} from "./records.ts";
export { acceptableSchema } from "./schemas.ts";
export type { Inspector } from "./targets.ts";
export { getIntegration, listIntegrations } from "./views.ts";
