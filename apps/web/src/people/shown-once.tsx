import { Button } from "../ui/button.tsx";
import { CopyButton } from "../ui/copy-button.tsx";
import { DialogActions } from "../ui/dialog.tsx";
import { Field } from "../ui/field.tsx";
import { Form } from "../ui/form.tsx";
import { Input } from "../ui/input.tsx";

type ShownOnceProps = { label: string; secret: string; hint: string; onDone(): void };

/** It is a form so that a stray click beside the dialog does not throw the secret away. */
export function ShownOnce({ label, secret, hint, onDone }: ShownOnceProps) {
  return (
    <Form onSubmit={onDone}>
      <Field label={label} hint={hint}>
        <div className="flex items-center gap-1.5">
          <Input
            readOnly
            autoFocus
            value={secret}
            className="font-mono text-xs"
            onFocus={({ target }) => target.select()}
          />
          <CopyButton text={secret} label="Copy" />
        </div>
      </Field>
      <DialogActions>
        <Button type="submit" variant="primary">
          Done
        </Button>
      </DialogActions>
    </Form>
  );
}
