import { Readable } from "node:stream";
import { setTimeout as delay } from "node:timers/promises";
import { GetObjectCommand } from "@aws-sdk/client-s3";
import { missing } from "../store.ts";
import type { Bucket } from "./bucket.ts";
import { copiesOf } from "./copies.ts";
import { explain, failedWith } from "./errors.ts";

const RESUME_AFTER_MS = 200;

type Answer = { body: Readable; size: number };

/** From the newest copy. One that goes between the listing and the request has a newer one, or was pruned. */
async function request(bucket: Bucket, workspaceId: string, hash: string, offset: number): Promise<Answer> {
  const gone = new Set<string>();
  for (;;) {
    const copy = (await copiesOf(bucket, workspaceId, hash)).findLast(({ key }) => !gone.has(key));
    if (!copy) throw missing();
    try {
      const Range = offset > 0 ? `bytes=${offset}-` : undefined;
      const { Body: body, ContentRange } = await bucket.client.send(
        new GetObjectCommand({ Bucket: bucket.name, Key: bucket.prefix + copy.key, Range }),
      );
      if (!(body instanceof Readable)) throw explain({ name: "NoBody" });
      // It can fail before it is read, and its reader hears of that then.
      body.on("error", () => {});
      if (offset === 0 || ContentRange?.startsWith(`bytes ${offset}-`)) return { body, size: copy.size };
      body.destroy();
      throw explain({ name: "RangeIgnored" });
    } catch (error) {
      if (!failedWith(error, /^NoSuchKey$/)) throw error;
      gone.add(copy.key);
    }
  }
}

/** Goes on from where a connection was cut. It ends only with the last byte, and fails if none comes for too long. */
export async function download(bucket: Bucket, workspaceId: string, hash: string): Promise<Readable> {
  let { body, size } = await request(bucket, workspaceId, hash, 0);

  async function* chunks(): AsyncIterable<Uint8Array> {
    let offset = 0;
    let giveUpAtMs: number | undefined;
    while (!content.destroyed) {
      let cause: unknown = { name: "ECONNRESET" };
      const reader: AsyncIterator<Uint8Array> = body[Symbol.asyncIterator]();
      for (;;) {
        const next = await reader.next().catch((error: unknown) => {
          cause = error;
        });
        if (!next || next.done) break;
        offset += next.value.byteLength;
        giveUpAtMs = undefined;
        yield next.value;
      }
      if (offset === size || content.destroyed) return;
      giveUpAtMs ??= Date.now() + bucket.patience.outageMs;
      if (offset > size || Date.now() >= giveUpAtMs) throw explain(cause);
      await delay(RESUME_AFTER_MS);
      ({ body } = await request(bucket, workspaceId, hash, offset));
    }
  }

  const content: Readable = Readable.from(chunks(), { objectMode: false });
  return content.once("close", () => body.destroy());
}
