import { type HostedWorkspace, NewHostedWorkspace, type Tier } from "@retinue/contracts";
import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { api, queries } from "../../api/client.ts";
import { Button } from "../../ui/button.tsx";
import { CopyField } from "../../ui/copy-field.tsx";
import { DialogActions, FormActions } from "../../ui/dialog.tsx";
import { Field } from "../../ui/field.tsx";
import { type FieldErrors, Form, fieldErrors } from "../../ui/form.tsx";
import { Input, Select } from "../../ui/input.tsx";
import { ErrorNotice, Notice } from "../../ui/notice.tsx";
import { useRefresh } from "../use-refresh.ts";

export function NewWorkspace({ tiers, onClose }: { tiers: Tier[]; onClose(): void }) {
  const settings = useQuery(queries.operator.settings.queryOptions());
  const [chosenTierId, setChosenTierId] = useState<string>();
  const [errors, setErrors] = useState<FieldErrors>({});
  const create = useMutation({
    mutationFn: (input: NewHostedWorkspace) => api.operator.createWorkspace(input),
    onSuccess: useRefresh(),
  });
  if (create.data) return <Created {...create.data} onClose={onClose} />;
  return (
    <Form
      onSubmit={(values) => {
        const { data, error } = NewHostedWorkspace.safeParse(values);
        setErrors(fieldErrors(error));
        if (data) create.mutate(data);
      }}
    >
      <Field label="Name" error={errors.name}>
        <Input name="name" autoComplete="off" />
      </Field>
      <Field label="Owner's email" hint="They get an account if they have none." error={errors.ownerEmail}>
        <Input name="ownerEmail" type="email" autoComplete="off" />
      </Field>
      <Field label="Tier">
        <Select
          name="tierId"
          value={chosenTierId ?? settings.data?.defaultTierId}
          onChange={({ target }) => setChosenTierId(target.value)}
        >
          {tiers.map((tier) => (
            <option key={tier.id} value={tier.id}>
              {tier.name}
            </option>
          ))}
        </Select>
      </Field>
      {create.error && <ErrorNotice error={create.error} />}
      <FormActions onCancel={onClose} loading={create.isPending}>
        Create workspace
      </FormActions>
    </Form>
  );
}

type CreatedProps = {
  workspace: HostedWorkspace;
  setPasswordUrl: string | null;
  ownerNeedsReset: boolean;
  onClose(): void;
};

/** As a form, it is not closed by a stray click, which would lose the link. */
function Created({ workspace, setPasswordUrl, ownerNeedsReset, onClose }: CreatedProps) {
  const [owner] = workspace.ownerEmails;
  return (
    <Form onSubmit={onClose}>
      <Notice tone="success">
        {workspace.name} is ready. {setPasswordUrl && `Send this link to ${owner}.`}
        {!setPasswordUrl &&
          !ownerNeedsReset &&
          `${owner} has an account already, and finds it among their workspaces.`}
      </Notice>
      {ownerNeedsReset && (
        <Notice tone="warning">
          {owner} has an account, but nobody has proven that the address is theirs. They can open the
          workspace after resetting their password, or after single sign-on.{" "}
          <code>retinue user reset-password</code> prints a link.
        </Notice>
      )}
      {setPasswordUrl && (
        <CopyField
          label="Link to set a password"
          hint="It works once, within 7 days, and is shown only now."
          value={setPasswordUrl}
          copyLabel="Copy link"
        />
      )}
      <DialogActions>
        <Button type="submit" variant="primary" autoFocus>
          Done
        </Button>
      </DialogActions>
    </Form>
  );
}
