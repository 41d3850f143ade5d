import { cut, fillTemplate, type TemplateValues } from "@retinue/contracts";

/** It is drawn again at each key, so a pasted document shows only its start. */
const SHOWN_VALUE_CHARS = 500;

export function FilledText({ text, values }: { text: string; values: TemplateValues }) {
  const shown = Object.entries(values).map(([name, value]) => [name, cut(value, SHOWN_VALUE_CHARS)]);
  return (
    <p
      dir="auto"
      className="whitespace-pre-wrap rounded-md bg-hover px-2.5 py-1.5 text-muted-foreground wrap-anywhere"
    >
      {fillTemplate(text, Object.fromEntries(shown))}
    </p>
  );
}
