import { RetinueError } from "@retinue/contracts";
import type { Services } from "@retinue/workspace";
import { watchAccess } from "./access-watch.ts";
import { responseBody } from "./response-body.ts";

type Source = { content: AsyncIterable<Uint8Array>; release?(): void };

/** A file's body. It fails as soon as `check` throws, so that nobody takes a part for the whole. */
export async function watchedBody(
  request: Request,
  services: Services,
  { content, release }: Source,
  check: () => Promise<unknown>,
): Promise<ReadableStream<Uint8Array>> {
  const [ended, lost] = [new AbortController(), new AbortController()];
  function end(): void {
    ended.abort();
    release?.();
  }
  const body = responseBody(content, request.signal, end, { failure: lost.signal });
  const onLost = () =>
    lost.abort(new RetinueError("forbidden", "You no longer have access to this download."));
  await watchAccess(services, ended.signal, { check, onLost }).catch(async (error: unknown) => {
    await body.cancel();
    throw error;
  });
  return body;
}
