export { flushTelemetry } from "@retinue/engine";
export { loadConfig } from "@retinue/infra";
export { openServices } from "@retinue/workspace";
export { createApi } from "./api.ts";
export { onBehalfOf } from "./http/log-context.ts";
export { serveMetrics } from "./http/metrics.ts";
