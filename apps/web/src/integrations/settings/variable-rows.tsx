import { Plus, X } from "lucide-react";
import { Button, IconButton } from "../../ui/button.tsx";
import { Input } from "../../ui/input.tsx";
import type { RowList } from "../use-rows.ts";

/** A null secret is the stored one, which the server never shows. */
export type Variable = { name: string; secret: string | null };

export function VariableRows({ list, error }: { list: RowList<Variable>; error: string | undefined }) {
  return (
    <fieldset className="flex min-w-0 flex-col gap-2">
      <legend className="mb-1.5 font-medium">Environment variables</legend>
      {list.rows.map(({ key, value, isNew }) => (
        <div key={key} className="flex gap-2">
          <Input
            aria-label="Variable name"
            placeholder="NAME"
            autoFocus={isNew}
            spellCheck={false}
            readOnly={!isNew}
            value={value.name}
            onChange={({ target }) => list.set(key, { ...value, name: target.value })}
          />
          <Input
            aria-label={`Value of ${value.name || "the variable"}`}
            type="password"
            autoComplete="new-password"
            placeholder={isNew ? "Value" : "Unchanged"}
            value={value.secret ?? ""}
            onChange={({ target }) =>
              list.set(key, { ...value, secret: target.value || (isNew ? "" : null) })
            }
          />
          <IconButton label={`Remove ${value.name || "the variable"}`} onClick={() => list.remove(key)}>
            <X />
          </IconButton>
        </div>
      ))}
      {error && (
        <p role="alert" className="text-danger text-xs">
          {error}
        </p>
      )}
      <Button size="sm" className="self-start" onClick={() => list.add({ name: "", secret: "" })}>
        <Plus /> Variable
      </Button>
      <p className="text-muted-foreground text-xs">Values are stored encrypted, and never shown again.</p>
    </fieldset>
  );
}
