import { randomBytes } from "node:crypto";
import type { CallToolResult, ContentBlock } from "@modelcontextprotocol/client";
import type { ToolResult } from "@retinue/agent";
import type { Sandbox } from "@retinue/sandbox";
import { fileTypeFromBuffer } from "file-type";
import { type Server, withoutCredentials, withoutSecrets } from "./server.ts";

const TEXT_TYPE = /^text\/|[/+](json|xml|yaml|javascript)(;|$)/;

type Files = Pick<Sandbox, "writeFile">;

/** The server's word on what the bytes are is not trusted with the file's name. */
async function save(files: Files, stem: string, base64: string, mediaType = "unknown type"): Promise<string> {
  const bytes = Buffer.from(base64, "base64");
  const type = await fileTypeFromBuffer(bytes).catch(() => undefined);
  const name =
    stem
      .replace(/\.\w+$/, "")
      .replace(/[^\p{L}\p{N}_-]+/gu, "_")
      .slice(0, 50) || "file";
  const extension = type?.ext ?? /\.(\w{1,8})$/.exec(stem)?.[1] ?? "bin";
  // Calls run side by side, and none may replace another's file.
  const saved = await files.writeFile(`${name}-${randomBytes(3).toString("hex")}.${extension}`, bytes);
  return saved.ok
    ? `[Saved as ${saved.path} (${type?.mime ?? mediaType}, ${saved.size} bytes). Open it with read_file.]`
    : `[A file came back, and could not be saved. ${saved.message}]`;
}

async function textOf(block: ContentBlock, files: Files): Promise<string> {
  switch (block.type) {
    case "text":
      return block.text;
    case "image":
    case "audio":
      return save(files, block.type, block.data, block.mimeType);
    case "resource_link":
      return [`${block.title ?? block.name}: ${block.uri}`, block.description].filter(Boolean).join("\n");
    case "resource": {
      const { resource } = block;
      if ("text" in resource) return resource.text;
      if (TEXT_TYPE.test(resource.mimeType ?? "")) return Buffer.from(resource.blob, "base64").toString();
      return save(files, resource.uri.split("/").at(-1) ?? "", resource.blob, resource.mimeType);
    }
  }
}

/** Servers should repeat their structured data as text, so it is added only where no text says it. */
function saysAll(texts: string[], data: unknown): boolean {
  const compact = (text: string) => text.replace(/\s/g, "");
  const forms = [data, ...(Object.keys(data ?? {}).length === 1 ? Object.values(data ?? {}) : [])].map(
    (value) => compact(typeof value === "string" ? value : JSON.stringify(value)),
  );
  return texts.some((text) => forms.includes(compact(text)));
}

export async function resultOf(server: Server, result: CallToolResult, files: Files): Promise<ToolResult> {
  const { content, structuredContent: data, isError } = result;
  const texts = await Promise.all(content.map((block) => textOf(block, files)));
  if (data !== undefined && !saysAll(texts, data)) texts.push(JSON.stringify(data));
  const text = texts.filter(Boolean).join("\n\n");
  return isError
    ? { ok: false, text: withoutSecrets(server, text) || "The tool failed, and gave no reason." }
    : { ok: true, text: withoutCredentials(server, text) || "Done. The tool returned nothing." };
}
