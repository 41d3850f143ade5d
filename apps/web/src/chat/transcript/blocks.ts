import type { Part, RunView } from "../state/chat-state.ts";

type Block =
  | { kind: "text"; id: string; text: string; streaming: boolean }
  | { kind: "steps"; id: string; steps: Part[] };

/** A run's parts as they are drawn: its words, and between them lists of steps. */
export function blocksOf(run: RunView): Block[] {
  const blocks: Block[] = [];
  for (const part of run.parts) {
    const speaks = part.kind === "reply" && part.purpose === "reply";
    if (!speaks || part.reasoning.trim() !== "") {
      const last = blocks.at(-1);
      if (last?.kind === "steps") last.steps.push(part);
      else blocks.push({ kind: "steps", id: `${part.id}:steps`, steps: [part] });
    }
    if (speaks && part.text.trim() !== "") {
      blocks.push({ kind: "text", id: part.id, text: part.text, streaming: part.open });
    }
  }
  // A structured answer is drawn from `output`; its last words are the same JSON.
  const saidAsOutput = run.output != null && blocks.at(-1)?.kind === "text";
  return saidAsOutput ? blocks.slice(0, -1) : blocks;
}
