"use client";

import { AgentConfig } from "@retinue/contracts";
import { useState } from "react";
import { FormActions } from "../ui/dialog.tsx";
import { Field } from "../ui/field.tsx";
import { type FieldErrors, Form, fieldErrors } from "../ui/form.tsx";
import { Input } from "../ui/input.tsx";
import { ErrorNotice } from "../ui/notice.tsx";
import { Segmented } from "../ui/segmented.tsx";
import { type PlaceAgent, useCreateAgent } from "./use-create-agent.ts";

const KINDS = [
  { value: "agent", label: "Agent" },
  { value: "chain", label: "Chain" },
] as const;

const ABOUT = {
  agent: "A model follows your instructions, and chooses its tools and whom to call.",
  chain: "Your agents run in a fixed order, each stage on the results of those before.",
};

type NewAgentProps = {
  name?: string;
  place?: PlaceAgent;
  /** Off where a chain cannot stand, as in another chain. */
  offersChain?: boolean;
  onCancel(): void;
};

export function NewAgentForm({ name, place, offersChain = true, onCancel }: NewAgentProps) {
  const [errors, setErrors] = useState<FieldErrors>({});
  const [kind, setKind] = useState<keyof typeof ABOUT>("agent");
  const create = useCreateAgent(place);
  return (
    <Form
      onSubmit={(values) => {
        const { data, error } = AgentConfig.safeParse({
          ...values,
          ...(kind === "chain" && { icon: "🔗", chain: { stages: [] } }),
        });
        setErrors(fieldErrors(error));
        if (data) create.mutate(data);
      }}
    >
      <Field label="Name" error={errors.name}>
        <Input
          name="name"
          defaultValue={name}
          autoComplete="off"
          placeholder={kind === "chain" ? "Weekly Report" : "Invoice Checker"}
        />
      </Field>
      {offersChain && (
        <div className="flex flex-col gap-1.5">
          <Segmented label="Kind" value={kind} options={KINDS} onChange={(chosen) => setKind(chosen)} />
          <p className="text-muted-foreground text-xs">{ABOUT[kind]}</p>
        </div>
      )}
      {create.error && <ErrorNotice error={create.error} />}
      <FormActions onCancel={onCancel} loading={create.isPending || create.isSuccess}>
        Create {kind}
      </FormActions>
    </Form>
  );
}
