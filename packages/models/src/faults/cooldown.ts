import { createHash } from "node:crypto";
import type { ProviderAccess } from "@retinue/contracts";
import type { Bus } from "@retinue/infra";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import { parseJson } from "../json.ts";
import { spreadMs } from "./retry.ts";

const TOPIC = "model-cooldown";
const DEFAULT_MS = 500;
/** Limits are often per model, so a long wait for one must not stall the key's other models as long. */
const MAX_MS = 60_000;

/** A duration and not a time, since workers' clocks differ. */
const Notice = z.object({ account: z.string(), delayMs: z.number() });

/** A hash, because it crosses the bus. */
function accountOf({ baseUrl, apiKey }: ProviderAccess): string {
  return createHash("sha256").update(`${baseUrl}\n${apiKey}`).digest("base64url");
}

/** Which provider keys were lately rate limited, on any worker. */
export async function openCooldowns(bus: Bus) {
  const endsAt = new LRUCache<string, number>({ max: 10_000 });

  function hold({ account, delayMs }: z.infer<typeof Notice>) {
    endsAt.set(account, Math.max(endsAt.get(account) ?? 0, Date.now() + delayMs));
  }

  const close = await bus.subscribe(TOPIC, (message) => {
    const notice = Notice.safeParse(parseJson(message));
    if (notice.success) hold(notice.data);
  });

  return {
    close,
    start(provider: ProviderAccess, retryAfterMs = DEFAULT_MS) {
      const notice = { account: accountOf(provider), delayMs: Math.min(retryAfterMs, MAX_MS) };
      hold(notice);
      bus.publish(TOPIC, JSON.stringify(notice));
    },
    remainingMs(provider: ProviderAccess): number {
      const leftMs = (endsAt.get(accountOf(provider)) ?? 0) - Date.now();
      return leftMs > 0 ? spreadMs(leftMs) : 0;
    },
  };
}
