import type { JsonObject } from "@retinue/contracts";
import { CodeBlock } from "../chat/markdown/code-block.tsx";

/** Text as it is, so that a command or a file reads naturally; anything else as JSON. */
export function argumentText(value: unknown): string {
  return typeof value === "string" ? value : JSON.stringify(value, null, 2);
}

/** Every argument of a call: one that was left out could be the one that matters. */
export function ArgumentBlocks({ values }: { values: JsonObject }) {
  return Object.entries(values).map(([name, value]) => (
    <CodeBlock key={name} wraps label={name} text={argumentText(value)} />
  ));
}
