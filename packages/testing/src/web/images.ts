import { z } from "zod";
import { jsonOf } from "./search.ts";
import { type Answer, startHttpServer } from "./server.ts";

const IMAGE_KEY = "scripted-image-key";

/** A PNG of one pixel. */
export const SCRIPTED_IMAGE = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNkYPhfDwAChwGA60e6kgAAAABJRU5ErkJggg==",
  "base64",
);

const common = {
  prompt: z.string().min(1),
  size: z.enum(["1024x1024", "1536x1024", "1024x1536"]).optional(),
};
const Generation = z.discriminatedUnion("model", [
  z.strictObject({ ...common, model: z.literal("gpt-image-1") }),
  z.strictObject({ ...common, model: z.literal("linked-image"), response_format: z.string().optional() }),
]);

const refusal = (status: number, message: string): Answer => ({
  status,
  json: { error: { message, type: "invalid_request_error" } },
});

/**
 * OpenAI's image route. `gpt-image-1` answers in Base64, and `linked-image` with an address.
 * `provider` is the body of POST /providers.
 */
export async function startImageServer() {
  const server = await startHttpServer((request) => {
    const route = `${request.method} ${request.url.pathname}`;
    if (route === "GET /made.png") return { body: SCRIPTED_IMAGE, headers: { "content-type": "image/png" } };
    if (route !== "POST /v1/images/generations") return refusal(404, "There is no such route.");
    if (request.headers.authorization !== `Bearer ${IMAGE_KEY}`) return refusal(401, "Incorrect API key.");
    const { data, error } = Generation.safeParse(jsonOf(request));
    if (!data) return refusal(400, z.prettifyError(error));
    if (data.model === "linked-image")
      return { json: { created: 1, data: [{ url: `${request.url.origin}/made.png` }] } };
    const usage = { input_tokens: 10, output_tokens: 272, total_tokens: 282 };
    return { json: { created: 1, data: [{ b64_json: SCRIPTED_IMAGE.toString("base64") }], usage } };
  });
  const provider = {
    name: "Images",
    baseUrl: `${server.url}/v1`,
    apiKey: IMAGE_KEY,
    models: [{ name: "chat" }],
  };
  return { ...server, provider: { ...provider, kind: "custom" as const } };
}
