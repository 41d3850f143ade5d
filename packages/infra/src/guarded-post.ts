import { pipeline, type Readable } from "node:stream";
import { createBrotliDecompress, createUnzip } from "node:zlib";
import { type Agent, type Dispatcher, interceptors } from "undici";
import { openAgent, publicAgent } from "./guarded-fetch.ts";

const MAX_REDIRECTS = 20;

export type Post = (
  url: string,
  request: { headers: Headers; body: string; signal?: AbortSignal | null },
) => Promise<{ status: number; headers: [string, string][]; body: Readable }>;

/** Compression is not asked for, but some proxies apply it regardless. */
function decoded({ headers, body }: Dispatcher.ResponseData): Readable {
  const encoding = String(headers["content-encoding"]).toLowerCase();
  if (!/^((x-)?gzip|deflate|br)$/.test(encoding)) return body;
  // A failure reaches the reader as the decoder's own.
  return pipeline(body, encoding === "br" ? createBrotliDecompress() : createUnzip(), () => {});
}

export function postThrough(agent: Agent): Post {
  const dispatcher = agent.compose(interceptors.redirect({ maxRedirections: MAX_REDIRECTS }));
  return async (url, { headers, body, signal }) => {
    const { origin, pathname, search } = new URL(url);
    const response = await new Promise<Dispatcher.ResponseData>((resolve, reject) => {
      signal?.throwIfAborted();
      // While it connects, undici does not look at the signal.
      signal?.addEventListener("abort", () => reject(signal.reason), { once: true });
      const sent = { "accept-encoding": "identity", ...Object.fromEntries(headers) };
      dispatcher
        .request({ origin, path: pathname + search, method: "POST", headers: sent, body, signal })
        .then(resolve, reject);
    });
    return {
      status: response.statusCode,
      headers: Object.entries(response.headers).map(([name, value]) => [name, String(value)]),
      // An error that comes before its reader stays on the stream, and must not end the process.
      body: decoded(response).on("error", () => {}),
    };
  };
}

const publicPost = postThrough(publicAgent);
const openPost = postThrough(openAgent);

/**
 * `guardedFetch` without web streams, which cost more than the rest of a model call. The signal must be
 * this request's alone. A refusal is an AddressRefusedError.
 */
export function guardedPost(options: { allowPrivateAddress: boolean }): Post {
  return options.allowPrivateAddress ? openPost : publicPost;
}
