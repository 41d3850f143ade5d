import { createHash } from "node:crypto";
import type { WireRequest } from "@retinue/models";

export type Piece = { hash: string; previousHash: string | null; text: string };

/** Clones' system prompts differ only near the end, so cut up like this they share the rest. */
const SYSTEM_PIECE = /.{1,1024}/gsu;

/** Two lists that begin alike share those pieces, and the last hash alone names a whole list. */
function chain(texts: string[]): Piece[] {
  let previousHash: string | null = null;
  return texts.map((text) => {
    const hash = createHash("sha256").update(`${previousHash}\n`).update(text).digest("base64url");
    const piece = { hash, previousHash, text };
    previousHash = hash;
    return piece;
  });
}

/** Everything is JSON text, in which even a NUL or half a surrogate pair can be stored. */
export function takeApart({ tools, messages, ...settings }: WireRequest) {
  const texts = messages.map((message) => JSON.stringify(message));
  const systemText = messages[0]?.role === "system" ? texts.shift() : undefined;
  const systemChain = chain(systemText?.match(SYSTEM_PIECE) ?? []);
  const toolsChain = chain(tools ? [JSON.stringify(tools)] : []);
  const messagesChain = chain(texts);
  return {
    settings: JSON.stringify(settings),
    systemHash: systemChain.at(-1)?.hash ?? null,
    toolsHash: toolsChain.at(-1)?.hash ?? null,
    messagesHash: messagesChain.at(-1)?.hash ?? null,
    pieces: [...systemChain, ...toolsChain, ...messagesChain],
  };
}
