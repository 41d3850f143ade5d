import { type Tier, TierSettings } from "@retinue/contracts";
import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { api } from "../../api/client.ts";
import { FormActions } from "../../ui/dialog.tsx";
import { Field } from "../../ui/field.tsx";
import { type FieldErrors, Form, fieldErrors } from "../../ui/form.tsx";
import { Input } from "../../ui/input.tsx";
import { ErrorNotice } from "../../ui/notice.tsx";
import { formatNumber, parseNumber } from "../../ui/number-text.ts";
import { useRefresh } from "../use-refresh.ts";
import { TIER_LIMITS } from "./limits.ts";

type TierFormProps = {
  /** The tier to change; without it, one is added. */
  id?: string;
  initial: Tier | undefined;
  onClose(): void;
};

export function TierForm({ id, initial, onClose }: TierFormProps) {
  const refresh = useRefresh();
  const [errors, setErrors] = useState<FieldErrors>({});
  const save = useMutation({
    mutationFn: (settings: TierSettings) =>
      id ? api.operator.updateTier({ id, ...settings }) : api.operator.createTier(settings),
    onSuccess: () => refresh().then(onClose),
  });
  return (
    <Form
      onSubmit={(values) => {
        const limits = TIER_LIMITS.map(({ field }) => [field, parseNumber(String(values[field]))]);
        const { data, error } = TierSettings.safeParse({ name: values.name, ...Object.fromEntries(limits) });
        setErrors(fieldErrors(error));
        if (data) save.mutate(data);
      }}
    >
      <Field label="Name" error={errors.name}>
        <Input name="name" autoComplete="off" defaultValue={id && initial?.name} />
      </Field>
      {TIER_LIMITS.map(({ field, label }) => (
        <Field key={field} inline label={label} error={errors[field]}>
          <div className="w-28">
            <Input
              name={field}
              inputMode="numeric"
              autoComplete="off"
              className="text-right tabular-nums"
              placeholder={field === "depthCeiling" ? "None" : undefined}
              defaultValue={formatNumber(initial?.[field])}
            />
          </div>
        </Field>
      ))}
      {save.error && <ErrorNotice error={save.error} />}
      <FormActions onCancel={onClose} loading={save.isPending}>
        {id ? "Save" : "Add tier"}
      </FormActions>
    </Form>
  );
}
