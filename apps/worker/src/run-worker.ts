import { once } from "node:events";
import { startIngestion, startWorker } from "@retinue/engine";
import type { Config } from "@retinue/infra";
import { openServices } from "@retinue/workspace";
import { serveHealth } from "./health.ts";

/** Past this, the leases of the worker's runs expire sooner than waiting would help. */
const HAND_OVER_TIMEOUT_MS = 8000;

/** Takes jobs until `stop` is aborted, then hands its runs to the other workers. */
export async function runWorker(
  config: Config,
  stop: AbortSignal,
  onReady: () => void,
  healthPort?: number,
): Promise<void> {
  const services = await openServices(config, "worker");
  const [worker, ingestion] = await Promise.all([startWorker(services), startIngestion(services)]);
  const health = healthPort ? await serveHealth(services, worker.id, healthPort) : null;
  onReady();
  if (!stop.aborted) await once(stop, "abort");
  health?.close();

  function giveUp(err?: unknown): never {
    services.log.error(
      { err },
      "The worker could not hand over its runs; they go on when their leases expire.",
    );
    process.exit(1);
  }
  const deadline = setTimeout(giveUp, HAND_OVER_TIMEOUT_MS);
  await Promise.all([worker.stop(), ingestion.stop()]).catch(giveUp);
  await services.close();
  clearTimeout(deadline);
}
