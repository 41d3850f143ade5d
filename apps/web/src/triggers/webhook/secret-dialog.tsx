import { Button } from "../../ui/button.tsx";
import { CopyField } from "../../ui/copy-field.tsx";
import { Dialog, DialogActions } from "../../ui/dialog.tsx";
import { Form } from "../../ui/form.tsx";
import { AddressField, SignedExample } from "./signed-example.tsx";

export function SecretDialog({ url, secret, onClose }: { url: string; secret: string; onClose(): void }) {
  return (
    <Dialog open onOpenChange={onClose} size="md" title="Copy the secret" description="It is shown only now.">
      {/* A dialog with a form outlives a stray click, which here would lose the secret. */}
      <Form onSubmit={onClose}>
        <CopyField
          label="Secret"
          hint="Whoever has it can start this trigger, which runs as you."
          copyLabel="Copy secret"
          className="font-mono"
          value={secret}
        />
        <AddressField url={url} />
        <SignedExample url={url} secret={secret} />
        <DialogActions>
          <Button type="submit" variant="primary">
            Done
          </Button>
        </DialogActions>
      </Form>
    </Dialog>
  );
}
