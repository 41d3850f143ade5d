import type { ProviderAccess } from "@retinue/contracts";
import { z } from "zod";
import { faultOf, settingsFault } from "../faults/classify.ts";
import { connectionTo } from "../providers/connection.ts";

type Embedded = { ok: true; vectors: number[][] } | { ok: false; message: string };

const MAX_DIMENSIONS = 4096;
const MAX_REPLY_BYTES = 16 * 1024 * 1024;
/** Postgres refuses a number that is too small or too large for 32 bits. */
const Float32 = z.number().transform(Math.fround).pipe(z.number());
const Vector = z
  .array(Float32)
  .max(MAX_DIMENSIONS)
  .refine((vector) => vector.some((value) => value !== 0));
/** Gemini leaves out an index of 0. */
const Reply = z.object({ data: z.array(z.object({ index: z.int().default(0), embedding: Vector })) });

/** Null if it is too long. */
async function bodyOf(response: Response): Promise<unknown> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of response.body ?? []) {
    bytes += chunk.length;
    if (bytes > MAX_REPLY_BYTES) return null;
    chunks.push(chunk);
  }
  return JSON.parse(Buffer.concat(chunks).toString());
}

/** One request. The vectors are in the order of `texts`, and all have `dimensions` if the model has any. */
export async function embed(
  { provider, name, dimensions }: { provider: ProviderAccess; name: string; dimensions?: number },
  texts: string[],
  { timeoutMs, signal }: { timeoutMs: number; signal?: AbortSignal },
): Promise<Embedded> {
  const failed = (message: string) => ({ ok: false, message }) as const;
  const fault = settingsFault(provider);
  if (fault) return failed(fault.message);
  const deadline = AbortSignal.timeout(timeoutMs);
  try {
    // The client's own default is base64, which not every server can send.
    const response = await connectionTo(provider)
      .embeddings.create(
        { model: name, input: texts, encoding_format: "float" },
        { signal: AbortSignal.any(signal ? [signal, deadline] : [deadline]) },
      )
      .asResponse();
    const items = Reply.safeParse(await bodyOf(response)).data?.data;
    if (items?.length !== texts.length) {
      return failed(
        `${provider.name} did not send one embedding of at most ${MAX_DIMENSIONS} numbers for each text. Check that "${name}" is an embedding model.`,
      );
    }
    const vectors = items.sort((a, b) => a.index - b.index).map(({ embedding }) => embedding);
    const odd = vectors.find((vector) => vector.length !== (dimensions ?? vector.length));
    if (!odd) return { ok: true, vectors };
    return failed(
      `"${name}" now sends ${odd.length} numbers for a text, not ${dimensions}. An admin should choose it again, to index with it anew.`,
    );
  } catch (error) {
    if (deadline.aborted) return failed(`${provider.name} sent no embeddings within ${timeoutMs / 1000} s.`);
    return failed(faultOf(error, { provider, name }).message);
  }
}
