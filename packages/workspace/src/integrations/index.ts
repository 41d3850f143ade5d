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
