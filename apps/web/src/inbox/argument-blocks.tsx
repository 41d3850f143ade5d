import type { JsonObject } from "@retinue/contracts";
import { CodeBlock } from "../ui/code-block.tsx";

/** Text as it is, so that a command or a file reads naturally; anything else as JSON. */
export function argumentText(value: unknown): string {
  return typeof value === "string" ? value : JSON.stringify(value, null, 2);
}

/** Every argument of a call, and for an approval `whole`: what was left out could be what matters. */
export function ArgumentBlocks({ values, whole }: { values: JsonObject; whole?: boolean }) {
  return Object.entries(values).map(([name, value]) => (
    <CodeBlock key={name} wraps whole={whole} label={name} text={argumentText(value)} />
  ));
}
