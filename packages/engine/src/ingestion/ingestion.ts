import {
  type Claim,
  ClaimLost,
  claimDocument,
  offerDueDocuments,
  releaseClaim,
  renewClaim,
  type Services,
} from "@retinue/workspace";
import { ingest } from "./ingest.ts";

const RENEW_EVERY_MS = 2000;

/** Reads documents one at a time, from a queue of their own, so they never take a chat's place in a worker. */
export async function startIngestion(
  services: Services,
  { sweepEveryMs = 2000 } = {},
): Promise<{ stop(): Promise<void> }> {
  const { log } = services;
  const stopping = new AbortController();
  let busy = false;
  let sweeping: Promise<void> | undefined;

  function sweep(): Promise<void> {
    sweeping ??= offerDueDocuments(services)
      .catch((err) => log.warn({ err }, "Could not look for waiting documents"))
      .finally(() => {
        sweeping = undefined;
      });
    return sweeping;
  }

  /** After an unforeseen error the lease is left to run out, which counts as a lost worker does. */
  async function work(claim: Claim): Promise<void> {
    const aborting = new AbortController();
    const abort = () => aborting.abort();
    stopping.signal.addEventListener("abort", abort);
    if (stopping.signal.aborted) abort();
    const renewal = setInterval(async () => {
      if (!(await renewClaim(claim).catch(() => true))) abort();
    }, RENEW_EVERY_MS);
    try {
      await releaseClaim(claim, await ingest(claim, aborting.signal));
    } catch (error) {
      if (aborting.signal.aborted) await releaseClaim(claim, 0);
      else if (!(error instanceof ClaimLost)) throw error;
    } finally {
      clearInterval(renewal);
      stopping.signal.removeEventListener("abort", abort);
    }
  }

  const consumer = await services.documentQueue.consume(async (documentId) => {
    busy = true;
    try {
      const claim = await claimDocument(services, documentId);
      if (!claim) return;
      await work(claim);
      if (!stopping.signal.aborted) await sweep();
    } catch (err) {
      log.error({ err, documentId }, "A document was dropped; a sweep will offer it again");
    } finally {
      busy = false;
    }
  });
  const sweeps = setInterval(() => busy || sweep(), sweepEveryMs);

  return {
    async stop() {
      clearInterval(sweeps);
      const closed = consumer.close();
      stopping.abort();
      await Promise.all([closed, sweeping]);
    },
  };
}
