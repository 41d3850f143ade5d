import type { ModelFault, ModelFaultCode } from "@retinue/contracts";

/** A server that asks for a longer wait fails the run at once, with the time to come back. */
export const MAX_RETRY_AFTER_MS = 10 * 60_000;

const FIRST_DELAY_MS = 400;
const MAX_BACKOFF_MS = 30_000;
/** Five delays come to at most 12.4 s. */
const DEFAULT_RETRIES = 5;
const RETRIES: Partial<Record<ModelFaultCode, number>> = {
  // Enough to outlast a limit that is counted by the minute.
  rate_limited: 10,
  // Each of these has taken minutes already.
  idle_timeout: 1,
};

/** At least `delayMs`, and spread out, so that runs that failed together do not come back together. */
export function spreadMs(delayMs: number): number {
  return Math.ceil(delayMs + Math.random() * Math.min(250 + delayMs / 4, 5000));
}

/** How long to wait after this many failures in a row. Null: give up. */
export function retryDelayMs(fault: ModelFault, failures: number): number | null {
  if (!fault.retryable || failures > (RETRIES[fault.code] ?? DEFAULT_RETRIES)) return null;
  const ceilingMs = Math.min(FIRST_DELAY_MS * 2 ** (failures - 1), MAX_BACKOFF_MS);
  const backoffMs = Math.ceil(ceilingMs * (0.5 + Math.random() / 2));
  return fault.retryAfterMs ? Math.max(spreadMs(fault.retryAfterMs), backoffMs) : backoffMs;
}
