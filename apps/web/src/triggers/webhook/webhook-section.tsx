import { useState } from "react";
import { api } from "../../api/client.ts";
import { Button } from "../../ui/button.tsx";
import { ConfirmDialog } from "../../ui/dialog.tsx";
import { Fold, Rows, Section } from "../../ui/section.tsx";
import { SecretDialog } from "./secret-dialog.tsx";
import { AddressField, SignedExample } from "./signed-example.tsx";

export function WebhookSection({ id, url }: { id: string; url: string }) {
  const [asking, setAsking] = useState(false);
  const [secret, setSecret] = useState<string | null>(null);
  return (
    <Section title="Webhook">
      <Rows>
        <AddressField url={url} />
        <div className="flex items-center justify-between gap-4">
          <div>
            <p className="font-medium">Secret</p>
            <p className="text-muted-foreground text-xs">
              It was shown once. Rotate it if it is lost or leaked.
            </p>
          </div>
          <Button onClick={() => setAsking(true)}>Rotate secret</Button>
        </div>
        <Fold title="Signed example" summary="curl, Node.js or Python">
          <SignedExample url={url} />
        </Fold>
      </Rows>
      <ConfirmDialog
        open={asking}
        onOpenChange={setAsking}
        title="Rotate the secret?"
        description="The old one stops working at once. Calls are refused until their sender has the new one."
        confirmLabel="Rotate"
        onConfirm={async () => setSecret((await api.triggers.rotateSecret({ id })).secret)}
      />
      {secret && !asking && <SecretDialog url={url} secret={secret} onClose={() => setSecret(null)} />}
    </Section>
  );
}
