export { flushTelemetry, scrapeMetrics } from "./telemetry.ts";
