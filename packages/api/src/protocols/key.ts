import { RetinueError } from "@retinue/contracts";
import type { Actor, Services } from "@retinue/workspace";
import { asMember, authenticate, bearerOf } from "../http/credentials.ts";
import { limitRate } from "../http/rate-limit.ts";

/** Checks the key afresh without counting a request, for an answer that takes long. */
export async function holderOfKey(request: Request, services: Services): Promise<Actor> {
  if (bearerOf(request) === null) {
    throw new RetinueError("unauthenticated", "Send an API key as `Authorization: Bearer <key>`.");
  }
  return asMember(await authenticate(request, services, async () => null, null), null);
}

/** A protocol takes a key and never a cookie, so no other site's page can act through it. */
export async function actorOfKey(request: Request, services: Services): Promise<Actor> {
  const actor = await holderOfKey(request, services);
  await limitRate(actor);
  return actor;
}
