import { setMaxListeners } from "node:events";
import type { Services } from "@retinue/workspace";
import {
  claimDelivery,
  type EndpointKey,
  findDueEndpoints,
  PRUNED_AT_ONCE,
  pruneLog,
} from "../store/webhooks.ts";
import { attemptDelivery } from "./attempt.ts";

const LANES_PER_ENDPOINT = 4;
const PRUNE_EVERY_MS = 60_000;

/** A lane sends one endpoint's deliveries, one after another. No lane is shared, so none waits for a slow endpoint. */
type Sender = { lanes: Map<Promise<void>, string>; stopping: AbortController; pruneAt: number };

const senders = new WeakMap<Services, Sender>();

function senderOf(services: Services): Sender {
  const known = senders.get(services);
  if (known) return known;
  const sender: Sender = { lanes: new Map(), stopping: new AbortController(), pruneAt: 0 };
  setMaxListeners(0, sender.stopping.signal);
  senders.set(services, sender);
  return sender;
}

async function runLane(services: Services, key: EndpointKey, stop: AbortSignal): Promise<void> {
  while (!stop.aborted) {
    const claim = await claimDelivery(services.db.pool, key.workspaceId, key.endpointId);
    if (!claim) return;
    await attemptDelivery(services, claim, stop);
  }
}

/** Opens one more lane for each endpoint that has a delivery due. It waits for no request. */
export async function deliverWebhooks(services: Services): Promise<void> {
  const { db, log } = services;
  const sender = senderOf(services);
  const { lanes, stopping } = sender;
  const open = new Map<string, number>();
  const due = (await findDueEndpoints(db.pool)) ?? [];
  for (const endpointId of lanes.values()) open.set(endpointId, (open.get(endpointId) ?? 0) + 1);
  for (const key of due) {
    if ((open.get(key.endpointId) ?? 0) >= LANES_PER_ENDPOINT) continue;
    const lane: Promise<void> = runLane(services, key, stopping.signal)
      .catch((err) =>
        log.warn({ err, ...key }, "A webhook delivery was dropped; it is tried again after its lease"),
      )
      .finally(() => lanes.delete(lane));
    lanes.set(lane, key.endpointId);
  }
  if (Date.now() >= sender.pruneAt && (await pruneLog(db.pool)) !== PRUNED_AT_ONCE)
    sender.pruneAt = Date.now() + PRUNE_EVERY_MS;
}

/** For a worker that stops, once its chores have: ends the requests under way, and leaves them to any other. */
export async function stopWebhooks(services: Services): Promise<void> {
  const sender = senders.get(services);
  if (!sender) return;
  senders.delete(services);
  sender.stopping.abort();
  await Promise.all(sender.lanes.keys());
}
