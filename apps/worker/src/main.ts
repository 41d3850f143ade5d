import { loadConfig } from "@retinue/infra";
import { runWorker } from "./run-worker.ts";

const stopping = new AbortController();
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => stopping.abort());

await runWorker(loadConfig(), stopping.signal, () => process.connected && process.send?.("ready"));
process.exit(0);
