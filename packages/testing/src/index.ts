export * from "./model/index.ts";
export {
  createTestEnvironment,
  QUEUE_BACKENDS,
  type QueueBackendName,
  type TestEnvironment,
} from "./servers/environment.ts";
export { startOwnServers } from "./servers/own-servers.ts";
