import type { ProviderAccess } from "@retinue/contracts";
import { guardedFetch } from "@retinue/infra";
import OpenAI, { APIError } from "openai";
import { demoFetch } from "../demo/server.ts";
import { vendorOf } from "./profile.ts";

/** The `openai` client, cut off from this process's OPENAI_* variables, which are not a tenant's to use. */
class Connection extends OpenAI {
  constructor(address: URL, apiKey: string | null, fetch: typeof globalThis.fetch) {
    super({
      baseURL: `${address.origin}${address.pathname}`,
      defaultQuery: Object.fromEntries(address.searchParams),
      // The client insists on a key; the header below keeps this one from being sent.
      apiKey: apiKey ?? "none",
      adminAPIKey: null,
      organization: null,
      project: null,
      webhookSecret: null,
      logLevel: "off",
      maxRetries: 0,
      fetch,
    });
    // Set afterwards, since the constructor merges OPENAI_CUSTOM_HEADERS into whatever it is given.
    this._options.defaultHeaders = apiKey ? {} : { Authorization: null };
  }

  /** Keeps the whole body, where the client would keep only its `error` field. */
  protected override makeStatusError(
    status: number,
    body: object | undefined,
    text: string | undefined,
    headers: Headers,
  ): APIError {
    return new APIError(status, body ?? { message: text }, undefined, headers);
  }
}

/** The API's root, from any of the addresses that a provider's console offers to copy. */
export function addressOf(provider: ProviderAccess): URL {
  const address = new URL(provider.baseUrl.trim());
  const path = address.pathname.replace(/(\/(chat\/completions|responses|models))?\/*$/, "");
  const vendor = vendorOf(provider);
  if (vendor === "azure") {
    address.pathname = `${path.replace(/\/(openai(\/.*)?|api\/projects\/.*|v1)$/, "")}/openai/v1`;
    address.searchParams.delete("api-version");
  } else if (vendor === "ollama") {
    address.pathname = `${path.replace(/\/(v1|api(\/chat)?)$/, "")}/v1`;
  } else {
    address.pathname = path;
  }
  return address;
}

export function keyOf(provider: ProviderAccess): string | null {
  return provider.apiKey?.trim() || null;
}

export const MAX_REFUSAL_BYTES = 256 * 1024;
const MAX_LIST_BYTES = 16 * 1024 * 1024;

/** The client reads refusals and lists whole, and a tenant's server may send one without end. */
function bounded(fetch: typeof globalThis.fetch): typeof globalThis.fetch {
  return async (input, init) => {
    const response = await fetch(input, init);
    if (!response.body || (response.ok && init?.method === "POST")) return response;
    let leftBytes = response.ok ? MAX_LIST_BYTES : MAX_REFUSAL_BYTES;
    const limit = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, controller) {
        controller.enqueue(chunk);
        leftBytes -= chunk.length;
        if (leftBytes < 0) controller.terminate();
      },
    });
    return new Response(response.body.pipeThrough(limit), response);
  };
}

const demo = new Connection(new URL("http://demo.invalid/v1"), null, demoFetch);

export function connectionTo(provider: ProviderAccess, fetch = bounded(guardedFetch(provider))): OpenAI {
  return provider.kind === "demo" ? demo : new Connection(addressOf(provider), keyOf(provider), fetch);
}
