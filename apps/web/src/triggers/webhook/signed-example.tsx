import { useState } from "react";
import { Prose } from "../../api-reference/fields.tsx";
import { CodeBlock } from "../../ui/code-block.tsx";
import { CopyField } from "../../ui/copy-field.tsx";
import { Segmented } from "../../ui/segmented.tsx";
import { EXAMPLES, SECRET_VARIABLE } from "./examples.ts";

export function AddressField({ url }: { url: string }) {
  return (
    <CopyField
      label="Address"
      hint="POST to it with a Standard Webhooks signature, or give it and the secret to GitHub. A repeated call fires only once."
      copyLabel="Copy address"
      value={url}
    />
  );
}

export function SignedExample({ url, secret }: { url: string; secret?: string }) {
  const [chosen, choose] = useState("");
  const example = EXAMPLES.find(({ value }) => value === chosen) ?? EXAMPLES[0];
  const first = secret ? "" : `Put the secret in \`${SECRET_VARIABLE}\` first. `;
  return (
    <div className="flex flex-col gap-2">
      <Segmented label="Language" value={example.value} options={EXAMPLES} onChange={choose} />
      <p className="text-muted-foreground text-xs">
        <Prose text={first + example.howToRun} />
      </p>
      <CodeBlock label="signed example" text={example.write({ url, secret })} className="[&>pre]:max-h-72" />
    </div>
  );
}
