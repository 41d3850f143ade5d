import { buffer } from "node:stream/consumers";
import { TRIGGER_LIMITS } from "@retinue/contracts";
import { HOOKS_PATH, receiveHook, type Services } from "@retinue/workspace";
import { bodyChunks } from "./request-body.ts";

export const INCOMING_HOOK = new RegExp(`^POST ${HOOKS_PATH}/([^/]+)$`);

/** The signature is its only credential, and covers the body's exact bytes. */
export async function incomingHook(request: Request, services: Services, id: string): Promise<Response> {
  const { payloadBytes } = TRIGGER_LIMITS;
  const tooLarge = `A webhook's payload can be at most ${payloadBytes / 1024 / 1024} MB. Send less, or a link to the rest.`;
  const body = await buffer(bodyChunks(request, payloadBytes, tooLarge));
  return Response.json(await receiveHook(services, id, request.headers, body), { status: 202 });
}
