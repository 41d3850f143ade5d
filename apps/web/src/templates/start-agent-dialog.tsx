import {
  AgentConfig,
  fillingProblem,
  fillTemplate,
  LIMITS,
  type PromptTemplate,
  type TemplateValues,
} from "@retinue/contracts";
import { useState } from "react";
import { useCreateAgent } from "../agents/use-create-agent.ts";
import { Dialog, FormActions } from "../ui/dialog.tsx";
import { Field } from "../ui/field.tsx";
import { type FieldErrors, Form, fieldErrors } from "../ui/form.tsx";
import { Input } from "../ui/input.tsx";
import { ErrorNotice, Notice } from "../ui/notice.tsx";
import { FilledText } from "./filled-text.tsx";
import { VariableFields } from "./variable-fields.tsx";

export function StartAgentDialog({ template, onClose }: { template: PromptTemplate; onClose(): void }) {
  const [values, setValues] = useState<TemplateValues>({});
  const [errors, setErrors] = useState<FieldErrors | null>(null);
  const problem = fillingProblem(template.text, values, LIMITS.instructionChars);
  const create = useCreateAgent();
  return (
    <Dialog
      open
      onOpenChange={onClose}
      size="md"
      title={`Start an agent from ${template.name}`}
      description="The text becomes its instructions. Later edits to the template do not change them."
    >
      <Form
        onSubmit={({ name }) => {
          const { data, error } = AgentConfig.safeParse({ name, description: template.description });
          setErrors(fieldErrors(error));
          if (data && !problem) create.mutate({ ...data, instructions: fillTemplate(template.text, values) });
        }}
      >
        <Field label="Agent's name" error={errors?.name}>
          <Input name="name" dir="auto" autoComplete="off" defaultValue={template.name} />
        </Field>
        <VariableFields
          variables={template.variables}
          values={values}
          onChange={setValues}
          checked={errors !== null}
        />
        <FilledText text={template.text} values={values} />
        {errors && problem && <Notice tone="danger">{problem}</Notice>}
        {create.error && <ErrorNotice error={create.error} />}
        <FormActions onCancel={onClose} loading={create.isPending || create.isSuccess}>
          Create agent
        </FormActions>
      </Form>
    </Dialog>
  );
}
