export { listFailures, retryFailed } from "./retry-failed.ts";
