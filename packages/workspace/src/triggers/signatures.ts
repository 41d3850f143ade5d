import { createHash, createHmac, timingSafeEqual } from "node:crypto";
import { Webhook, WebhookVerificationError } from "standardwebhooks";

/** `key` is the same for a call and its repeats. */
export type SignedCall = { key: string; event?: string };

const sha256 = (data: string | Uint8Array) => createHash("sha256").update(data).digest();

function standardCall(secret: string, headers: Headers, body: Uint8Array): SignedCall | null {
  try {
    new Webhook(secret).verify(body, Object.fromEntries(headers), { jsonParse: false });
    return { key: sha256(headers.get("webhook-id") ?? "").toString("hex") };
  } catch (error) {
    if (error instanceof WebhookVerificationError) return null;
    throw error;
  }
}

/** GitHub signs the body alone, with the secret as it was typed. */
function gitHubCall(secret: string, headers: Headers, body: Uint8Array): SignedCall | null {
  const expected = `sha256=${createHmac("sha256", secret).update(body).digest("hex")}`;
  if (!timingSafeEqual(sha256(expected), sha256(headers.get("x-hub-signature-256") ?? ""))) return null;
  return {
    key: sha256(headers.get("x-github-delivery") || body).toString("hex"),
    event: /^[a-z_0-9]{1,64}$/.exec(headers.get("x-github-event") ?? "")?.[0],
  };
}

/** Null unless the call was signed with the secret, and in time. */
export function signedCall(secret: string, headers: Headers, body: Uint8Array): SignedCall | null {
  return (headers.has("webhook-signature") ? standardCall : gitHubCall)(secret, headers, body);
}
