import { messageOf, RetinueError, storable, type WebhookAttempt } from "@retinue/contracts";
import { guardedFetch } from "@retinue/infra";
import type { Services } from "@retinue/workspace";
import { Webhook } from "standardwebhooks";
import type { Claim } from "../store/webhooks.ts";
import { askedDelayMs } from "./schedule.ts";

const TIMEOUT_SECONDS = 20;
const REPLY_BYTES = 1000;

export type Outcome = { attempt: WebhookAttempt; askedMs: number };

/** The status has decided already, so a body that breaks off counts for what came of it. */
async function startOf(response: Response): Promise<string> {
  const reader = response.body?.getReader();
  let bytes = Buffer.alloc(0);
  while (reader && bytes.length < REPLY_BYTES) {
    const read = await reader.read().catch(() => null);
    if (!read || read.done) break;
    bytes = Buffer.concat([bytes, read.value]);
  }
  // As a stream, so that a character which the limit cuts through is left out.
  return storable(new TextDecoder().decode(bytes.subarray(0, REPLY_BYTES), { stream: true }));
}

function problemOf({ ok, status }: Response): string | null {
  if (ok) return null;
  return status < 400
    ? `It answered ${status}. Redirects are not followed: enter the address that it leads to.`
    : `It answered ${status}.`;
}

function faultOf(error: unknown): string {
  if (error instanceof RetinueError)
    return "Its secret does not fit this instance's encryption key. Rotate it.";
  const cause = error instanceof Error && error.cause ? error.cause : error;
  if (cause instanceof RetinueError) return cause.message;
  return storable(`The request failed: ${messageOf(cause).trim() || "the connection was refused"}.`);
}

/** One signed request. It rejects only if `stop` ends it before a reply has come. */
export async function post(
  services: Services,
  claim: Claim,
  body: string,
  stop: AbortSignal,
): Promise<Outcome> {
  const { cipher, config } = services;
  const at = new Date();
  const began = performance.now();
  const timed = () => ({ at: at.toISOString(), durationMs: Math.round(performance.now() - began) });
  const ended = new AbortController();
  const end = () => ended.abort();
  const deadline = setTimeout(end, TIMEOUT_SECONDS * 1000);
  stop.addEventListener("abort", end);
  try {
    stop.throwIfAborted();
    const signatures = claim.encryptedSecrets.map((secret) =>
      new Webhook(cipher.decrypt(secret)).sign(claim.id, at, body),
    );
    const fetch = guardedFetch({
      allowPrivateAddress: claim.allowPrivateAddress || config.allowPrivateAddresses,
    });
    const response = await fetch(claim.url, {
      method: "POST",
      headers: {
        "content-type": "application/json",
        "user-agent": "Retinue",
        "webhook-id": claim.id,
        "webhook-timestamp": String(Math.floor(at.getTime() / 1000)),
        "webhook-signature": signatures.join(" "),
      },
      body,
      redirect: "manual",
      signal: ended.signal,
    });
    const reply = await startOf(response);
    return {
      attempt: { ...timed(), status: response.status, reply, problem: problemOf(response) },
      askedMs: askedDelayMs(response.headers.get("retry-after"), Date.now()),
    };
  } catch (error) {
    stop.throwIfAborted();
    const problem = ended.signal.aborted
      ? `It did not answer within ${TIMEOUT_SECONDS} seconds.`
      : faultOf(error);
    return { attempt: { ...timed(), status: null, reply: "", problem }, askedMs: 0 };
  } finally {
    clearTimeout(deadline);
    stop.removeEventListener("abort", end);
    // Drops the connection of a reply that was not read to its end.
    end();
  }
}
