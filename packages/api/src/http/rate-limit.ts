import { RetinueError } from "@retinue/contracts";
import { type Actor, countRequest } from "@retinue/workspace";

/** Holds an API key to its tier's requests a minute. A browser's session is not counted. */
export async function limitRate({ services, key }: Pick<Actor, "services" | "key">): Promise<void> {
  const refusal = key && (await countRequest(services, key));
  if (!key || !refusal) return;
  const retryAfterSeconds = Math.max(1, Math.ceil(refusal.waitMs / 1000));
  throw new RetinueError(
    "rate_limited",
    `This key has reached its tier's limit on API requests a minute (${key.requestsPerMinute.toLocaleString("en")}). Try again in ${retryAfterSeconds} s, or ask the operator for a higher tier.`,
    { retryAfterSeconds },
  );
}
