import { RetinueError } from "@retinue/contracts";
import { type Actor, onAccessChange, type Services } from "@retinue/workspace";

/** Catches what nobody announces, such as a key's expiry, and announcements that were lost. */
const CHECK_EVERY_MS = 15_000;

/** Checks the request's credentials afresh, and throws if they no longer hold. */
export type ActorNow = () => Promise<Actor>;

type Watch = { check(): Promise<unknown>; onLost(): void };

/** Until `signal` aborts, calls `onLost` as soon as `check` throws. Access that cannot be checked is lost too. */
export async function watchAccess(
  services: Services,
  signal: AbortSignal,
  { check, onLost }: Watch,
): Promise<void> {
  let checks = Promise.resolve();
  let queued = false;

  /** A check in flight may have read before the change, so one more follows it, however many are asked for. */
  function checkAgain(): void {
    if (queued) return;
    queued = true;
    checks = checks
      .then(async () => {
        queued = false;
        if (!signal.aborted) await check();
      })
      .catch((error: unknown) => {
        if (signal.aborted) return;
        if (!(error instanceof RetinueError))
          services.log.warn({ err: error }, "A stream's access check failed");
        onLost();
      });
  }

  const stopListening = await onAccessChange(services, checkAgain);
  if (signal.aborted) return stopListening();
  const timer = setInterval(checkAgain, CHECK_EVERY_MS);
  signal.addEventListener("abort", () => {
    stopListening();
    clearInterval(timer);
  });
  // Access may have gone between the request's own check and the start of listening.
  checkAgain();
  await checks;
}
