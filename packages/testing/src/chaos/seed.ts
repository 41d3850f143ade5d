import { createHash } from "node:crypto";

/** Each draw depends only on the seed and its label, so the order in which chats happen to run changes none. */
export function drawBytes(seed: number, label: string, length: number): Buffer {
  return createHash("shake256", { outputLength: length }).update(`${seed} ${label}`).digest();
}

/** A whole number from 0 up to, but without, `limit`. */
export function draw(seed: number, label: string, limit: number): number {
  return drawBytes(seed, label, 4).readUInt32BE() % limit;
}
