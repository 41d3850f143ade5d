import { Readable } from "node:stream";
import type { ProviderAccess } from "@retinue/contracts";
import { guardedPost, type Post } from "@retinue/infra";
import { LRUCache } from "lru-cache";
import type OpenAI from "openai";
import type { WireRequest } from "../request/build.ts";
import { connectionTo, MAX_REFUSAL_BYTES } from "./connection.ts";

export type ReplyStream = { headers: Headers; body: Readable };

/** The client looks only at the status and the headers of a reply, so its body can stay a Node stream. */
class StreamedResponse extends Response {
  constructor(
    readonly stream: Readable,
    init: ResponseInit,
  ) {
    super(null, init);
  }
}

/** Null for an empty one. A refusal that breaks off still has its status. */
async function readRefusal(body: Readable): Promise<string | null> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  try {
    for await (const chunk of body) {
      chunks.push(chunk);
      bytes += chunk.length;
      if (bytes > MAX_REFUSAL_BYTES) break;
    }
  } catch {}
  return Buffer.concat(chunks).toString() || null;
}

function fetchBy(post: Post): typeof fetch {
  return async (url, init) => {
    const { body, ...head } = await post(String(url), {
      headers: init?.headers instanceof Headers ? init.headers : new Headers(init?.headers),
      body: String(init?.body),
      signal: init?.signal,
    });
    return head.status < 300 ? new StreamedResponse(body, head) : new Response(await readRefusal(body), head);
  };
}

const connections = new LRUCache<string, OpenAI>({ max: 1000 });

/** Throws the client's error for any status but success. */
export async function openChat(
  provider: ProviderAccess,
  request: WireRequest,
  signal: AbortSignal,
): Promise<ReplyStream> {
  const { kind, baseUrl, apiKey, allowPrivateAddress } = provider;
  const identity = JSON.stringify([kind, baseUrl, apiKey, allowPrivateAddress]);
  const connection = connections.get(identity) ?? connectionTo(provider, fetchBy(guardedPost(provider)));
  connections.set(identity, connection);
  const response = await connection.chat.completions.create(request, { signal }).asResponse();
  const body = response instanceof StreamedResponse ? response.stream : Readable.from(response.body ?? []);
  return { headers: response.headers, body };
}
