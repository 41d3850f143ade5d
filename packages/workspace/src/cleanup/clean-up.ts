import { deleteExpiredChats } from "../oversight/retention.ts";
import type { Services } from "../services.ts";

/** Removes one batch of what nothing needs any more. Every worker calls it once a minute. */
export async function cleanUp(services: Services): Promise<void> {
  await deleteExpiredChats(services);
}
