import type { Budget } from "@retinue/contracts";
import { Field } from "../../ui/field.tsx";
import type { FieldErrors } from "../../ui/form.tsx";
import { Input } from "../../ui/input.tsx";
import { formatNumber, parseNumber } from "../../ui/number-text.ts";

const LIMITS = [
  { name: "tokens", label: "Tokens", rule: "Enter a whole number above 0." },
  { name: "toolCalls", label: "Tool calls", rule: "Enter a whole number above 0." },
  { name: "costUsd", label: "Cost in US$", rule: "Enter an amount above 0." },
] as const;

export function readBudget(values: Record<string, unknown>): Budget {
  const read = (name: keyof Budget) => parseNumber(String(values[name]));
  return { tokens: read("tokens"), toolCalls: read("toolCalls"), costUsd: read("costUsd") };
}

export function BudgetFields({ initial, errors }: { initial: Budget; errors: FieldErrors }) {
  return (
    <fieldset className="flex min-w-0 flex-col gap-1.5">
      <legend className="mb-1.5 font-medium">Budget for each firing</legend>
      <div className="grid grid-cols-3 gap-3">
        {LIMITS.map(({ name, label, rule }) => (
          <Field
            key={name}
            label={<span className="font-normal text-muted-foreground text-xs">{label}</span>}
            error={errors[`budget.${name}`] ? rule : name === "tokens" ? errors.budget : undefined}
          >
            <Input
              name={name}
              inputMode="decimal"
              autoComplete="off"
              placeholder="Not set"
              defaultValue={formatNumber(initial[name])}
            />
          </Field>
        ))}
      </div>
      <p className="text-muted-foreground text-xs">
        A firing stops at the first limit that it reaches, subagents included. Only models with a price count
        towards cost.
      </p>
    </fieldset>
  );
}
