import { buffer } from "node:stream/consumers";
import { messageOf } from "@retinue/contracts";
import { guardedFetch } from "@retinue/infra";
import { type Actor, storeUpload } from "@retinue/workspace";
import { bodyChunks } from "../../http/request-body.ts";
import { badParameter } from "./errors.ts";
import type { ImageUrl } from "./request.ts";

const TOTAL_MB = 32;
const TOO_LARGE = `A request's images can be at most ${TOTAL_MB} MB in all.`;
const DEADLINE_MS = 20_000;

/** The bytes decide, since clients and servers often name the wrong type. */
const SIGNATURES = Object.entries({
  png: /^89504e47/,
  jpg: /^ffd8ff/,
  gif: /^47494638/,
  webp: /^52494646.{8}57454250/,
});

async function download(actor: Actor, url: string, maxBytes: number, signal: AbortSignal): Promise<Buffer> {
  const fetch = guardedFetch({ allowPrivateAddress: actor.services.config.allowPrivateAddresses });
  const headers = { accept: "image/*", "user-agent": "Mozilla/5.0 (compatible; Retinue)" };
  const response = await fetch(url, { headers, signal });
  if (!response.ok) throw new Error(`Its server answered ${response.status}.`);
  return buffer(bodyChunks(response, maxBytes, TOO_LARGE));
}

async function bytesOf(actor: Actor, { url, param }: ImageUrl, maxBytes: number, signal: AbortSignal) {
  const header = /^data:[^,]{0,200};base64,/i.exec(url)?.[0];
  if (header) return Buffer.from(url.slice(header.length), "base64");
  if (!/^https?:\/\//i.test(url) || !URL.canParse(url))
    throw badParameter(param, "Send a base64 data URL, or an http or https address.", "invalid_image_url");
  return download(actor, url, maxBytes, signal).catch((error: unknown) => {
    const cause = error instanceof Error && error.cause ? error.cause : error;
    const reason = signal.aborted ? `It took over ${DEADLINE_MS / 1000} seconds.` : messageOf(cause);
    throw badParameter(param, `The image could not be fetched. ${reason}`, "invalid_image_url");
  });
}

/** Gives each image's file id. Nothing is stored unless all of them are sound. */
export async function storeImages(actor: Actor, images: ImageUrl[]): Promise<Map<ImageUrl, string>> {
  const ended = new AbortController();
  const deadline = setTimeout(() => ended.abort(), DEADLINE_MS);
  const sound: { image: ImageUrl; name: string; bytes: Buffer }[] = [];
  let bytesLeft = TOTAL_MB * 1024 * 1024;
  try {
    for (const image of images) {
      const bytes = await bytesOf(actor, image, bytesLeft, ended.signal);
      bytesLeft -= bytes.length;
      if (bytesLeft < 0) throw badParameter(image.param, TOO_LARGE, "image_too_large");
      const [extension] = SIGNATURES.find(([, start]) => start.test(bytes.toString("hex", 0, 12))) ?? [];
      if (!extension)
        throw badParameter(image.param, "Send a PNG, JPEG, GIF or WebP image.", "invalid_image_format");
      sound.push({ image, name: `image-${sound.length + 1}.${extension}`, bytes });
    }
  } finally {
    clearTimeout(deadline);
    // Drops the connection of a reply that was not read to its end.
    ended.abort();
  }
  const ids = new Map<ImageUrl, string>();
  for (const { image, name, bytes } of sound) ids.set(image, (await storeUpload(actor, name, bytes)).id);
  return ids;
}
