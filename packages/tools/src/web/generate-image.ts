import type { ToolResult } from "@retinue/agent";
import { NO_USAGE, RetinueError, type WebToolTrial } from "@retinue/contracts";
import { generateImage } from "@retinue/models";
import { type ImageAccess, imageAccess, type Scope } from "@retinue/workspace";
import { z } from "zod";
import { refuse, type Tool } from "../tool.ts";
import { exchange } from "./exchange.ts";
import { readable } from "./failures.ts";
import { extensionOf, saveBytes } from "./saving.ts";

const FORMATS = ["png", "jpg", "webp", "gif", "avif"];

const Arguments = z.object({
  prompt: z.string().trim().min(1).max(32_000).describe("What the image shows, and in what style."),
  size: z
    .string()
    .regex(/^\d{2,4}x\d{2,4}$/)
    .optional()
    .describe("Such as 1536x1024. Leave it out unless the shape matters: each model has its own sizes."),
});

async function pictureOf(image: Buffer | URL, { provider }: ImageAccess, signal: AbortSignal) {
  const bounds = { allowPrivateAddress: provider.allowPrivateAddress, seconds: 60, megabytes: 25, signal };
  const bytes =
    image instanceof URL ? (await exchange({ url: image, accept: "image/*" }, bounds)).bytes : image;
  const extension = await extensionOf(bytes, "");
  if (FORMATS.includes(extension)) return { bytes, extension };
  throw new RetinueError("unavailable", `What ${provider.name} sent is not an image.`);
}

export function generateImageTool(scope: Scope): Tool<z.infer<typeof Arguments>> {
  return {
    name: "generate_image",
    description:
      "Make one image from a description. It is saved in your home folder, and goes with your answer.",
    parameters: Arguments,
    readOnly: false,
    // Each call is billed.
    repeatable: false,
    async run({ prompt, size }, { sandbox, signal }) {
      let spent: ToolResult["spent"];
      try {
        const access = await imageAccess(scope);
        if (!access) return refuse("Image generation is no longer set up in this workspace.");
        const reply = await generateImage({ ...access, prompt, size }, signal);
        if (!reply.ok) return refuse(reply.message);
        const { inputTokens, outputTokens } = reply;
        const usage = { ...NO_USAGE, inputTokens, outputTokens, costUsd: access.priceUsd };
        spent = { providerId: access.provider.id, model: access.model, usage };
        const { bytes, extension } = await pictureOf(reply.image, access, signal);
        const saved = await saveBytes(sandbox, prompt, extension, bytes);
        return {
          ok: saved.ok,
          text: saved.ok ? `The image is saved as ${saved.path}.` : saved.message,
          spent,
        };
      } catch (error) {
        return { ...readable(error), ...(spent && { spent }) };
      }
    },
  };
}

export async function tryImages(access: ImageAccess, signal: AbortSignal): Promise<WebToolTrial> {
  try {
    const reply = await generateImage({ ...access, prompt: "A blue circle on a white ground" }, signal);
    if (!reply.ok) return reply;
    const { bytes, extension } = await pictureOf(reply.image, access, signal);
    const made = `a ${extension.toUpperCase()} image of ${Math.ceil(bytes.length / 1024)} KB`;
    return { ok: true, message: `${access.model} works. It made ${made}.` };
  } catch (error) {
    return { ok: false, message: readable(error).text };
  }
}
