"use client";

import { AgentConfig } from "@retinue/contracts";
import { useMutation, useQueryClient } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { useState } from "react";
import { api, queries } from "../api/client.ts";
import { FormActions } from "../ui/dialog.tsx";
import { Field } from "../ui/field.tsx";
import { type FieldErrors, Form, fieldErrors } from "../ui/form.tsx";
import { Input } from "../ui/input.tsx";
import { ErrorNotice } from "../ui/notice.tsx";

export function NewAgentForm({ onCancel }: { onCancel(): void }) {
  const router = useRouter();
  const queryClient = useQueryClient();
  const [errors, setErrors] = useState<FieldErrors>({});
  const create = useMutation({
    mutationFn: (config: AgentConfig) => api.agents.create(config),
    onSuccess(agent) {
      void queryClient.invalidateQueries({ queryKey: queries.agents.list.key(), refetchType: "none" });
      router.push(`/agents/${agent.id}`);
    },
  });
  return (
    <Form
      onSubmit={(values) => {
        const { data, error } = AgentConfig.safeParse(values);
        setErrors(fieldErrors(error));
        if (data) create.mutate(data);
      }}
    >
      <Field label="Name" error={errors.name}>
        <Input name="name" autoComplete="off" placeholder="Invoice Checker" />
      </Field>
      {create.error && <ErrorNotice error={create.error} />}
      <FormActions onCancel={onCancel} loading={create.isPending || create.isSuccess}>
        Create agent
      </FormActions>
    </Form>
  );
}
