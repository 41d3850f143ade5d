import { JsonObject } from "./text.ts";

/** A task or a message with its structured input, as the model reads it. */
export function withInput(prompt: string, input: JsonObject | undefined): string {
  return [prompt, input && `<input>\n${JSON.stringify(input)}\n</input>`].filter(Boolean).join("\n\n");
}

export function splitInput(text: string): { prompt: string; input: JsonObject | null } {
  const found = /(?:^|\n\n)<input>\n(.*)\n<\/input>$/.exec(text);
  if (!found) return { prompt: text, input: null };
  try {
    return { prompt: text.slice(0, found.index), input: JsonObject.parse(JSON.parse(found[1] ?? "")) };
  } catch {
    return { prompt: text, input: null };
  }
}
