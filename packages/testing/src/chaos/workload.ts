import { createHash } from "node:crypto";
import { draw, drawBytes } from "./seed.ts";

/** The root calls a lead, which calls the other three at once: one more than a chat's cap. */
export const LEAVES = ["pay", "copy", "write"] as const;
export const ROLES = ["root", "lead", ...LEAVES] as const;
export type Role = (typeof ROLES)[number];
/** Each run calls tools once, and then answers. */
export const STEPS = [0, 1];

export const CAPS = { parallelPerChat: 2, parallelPerWorkspace: 6 };
export const WORKSPACES = 2;
export const UPLOAD_NAME = "upload.bin";

export const workspaceOf = (chat: number) => chat % WORKSPACES;
export const taskOf = (chat: number, role: Role) => `Chat ${chat}, ${role}.`;
export const hashOf = (bytes: Uint8Array | string) => createHash("sha256").update(bytes).digest("hex");

export function parseTask(text: string): { chat: number; role: Role } {
  const [, chat, name] = /Chat (\d+), (\w+)\./.exec(text) ?? [];
  const role = ROLES.find((role) => role === name);
  if (!role) throw new Error(`This is no task of the workload: ${text}`);
  return { chat: Number(chat), role };
}

/** Every tenth is large enough to travel in many packets. */
export function uploadOf(seed: number, chat: number): Buffer {
  const length = 1 + draw(seed, `size ${chat}`, chat % 10 === 0 ? 1_000_000 : 8000);
  return drawBytes(seed, `upload ${chat}`, length);
}

export function noteOf(seed: number, chat: number): string {
  return `東京 ${drawBytes(seed, `note ${chat}`, 200).toString("hex")}\n`;
}

/** The hashes of the upload and of the files that have to rise to the answer, by name. */
export function expectedFiles(seed: number, chat: number): Record<string, string> {
  const upload = hashOf(uploadOf(seed, chat));
  return { [UPLOAD_NAME]: upload, "copy.bin": upload, "note.txt": hashOf(noteOf(seed, chat)) };
}

/** Every reply opens with its number in the model's log, which ties what was stored to what was sent. */
export function serialOf(text: string): number {
  return Number(/^Call (\d+)\./.exec(text)?.[1]);
}

/** What an answer says, without the words that lead up to it. */
export function verdictOf(text: string): string {
  return text.slice(text.indexOf("=> ") + 3);
}
