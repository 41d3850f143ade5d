import { createHash } from "node:crypto";
import type { Sandbox } from "@retinue/sandbox";

/** Puts fetched bytes into the sandbox. The name follows from them, so calls at once never overwrite each other. */
export function saveBytes(sandbox: Sandbox, words: string, extension: string, bytes: Uint8Array) {
  const stem = [...words.replace(/[^\p{L}\p{M}\p{N}]+/gu, "-")].slice(0, 40).join("").replace(/^-|-$/g, "");
  const mark = createHash("sha256").update(bytes).digest("hex").slice(0, 6);
  return sandbox.writeFile(`${stem || "file"}-${mark}.${extension}`, bytes);
}

/** By the bytes if they are of a known format, and otherwise by what the server called them. */
export async function extensionOf(bytes: Uint8Array, mediaType: string): Promise<string> {
  const [{ fileTypeFromBuffer }, { extension }] = await Promise.all([
    import("file-type"),
    import("mime-types"),
  ]);
  return (await fileTypeFromBuffer(bytes))?.ext ?? (extension(mediaType) || "bin");
}
