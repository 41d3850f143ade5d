import { json } from "node:stream/consumers";
import { z } from "zod";
import { serve } from "../sso/loopback.ts";

const Request = z.strictObject({
  model: z.string(),
  input: z.array(z.string().min(1)).min(1).max(100),
  encoding_format: z.literal("float"),
});
type Request = z.infer<typeof Request>;

/** The script gives a vector for each text, or the status of a refusal. Replies come in reverse order, as they may. */
export async function startEmbeddingServer(
  script: (request: Request) => Promise<number[][] | number> | number[][] | number,
) {
  const server = await serve(async (request, response) => {
    const asked = Request.safeParse(await json(request).catch(() => null));
    const reply = request.url !== "/v1/embeddings" ? 404 : asked.success ? await script(asked.data) : 400;
    response.writeHead(typeof reply === "number" ? reply : 200, { "content-type": "application/json" });
    const body =
      typeof reply === "number"
        ? { error: { message: "Scripted refusal" } }
        : {
            object: "list",
            data: reply.map((embedding, index) => ({ object: "embedding", index, embedding })).reverse(),
          };
    response.end(JSON.stringify(body));
  });
  return { baseUrl: `${server.url}/v1`, close: server.close };
}
