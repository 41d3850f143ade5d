import { type NewWebhook, WEBHOOK_LIMITS, type Webhook } from "@retinue/contracts";
import { useQueryClient } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { useState } from "react";
import { api, queries } from "../api/client.ts";
import { ShownOnce } from "../people/shown-once.tsx";
import { Button } from "../ui/button.tsx";
import { ConfirmDialog, Dialog } from "../ui/dialog.tsx";
import { useRefresh } from "./refresh.ts";
import { WebhookForm } from "./webhook-form.tsx";
import { SECRET_HINT } from "./words.tsx";

type Props = { webhook: Webhook };

export function Editing({ webhook }: Props) {
  const refresh = useRefresh();
  const [open, setOpen] = useState(false);
  async function save({ scope, ...settings }: NewWebhook) {
    await api.webhooks.update({ id: webhook.id, ...settings });
    await refresh();
    setOpen(false);
  }
  return (
    <>
      <Button size="sm" onClick={() => setOpen(true)}>
        Edit
      </Button>
      <Dialog open={open} onOpenChange={setOpen} title="Edit webhook">
        <WebhookForm webhook={webhook} onSave={save} onCancel={() => setOpen(false)} />
      </Dialog>
    </>
  );
}

export function Rotation({ webhook: { id, oldSecretUntil } }: Props) {
  const refresh = useRefresh();
  const [asking, setAsking] = useState(false);
  const [secret, setSecret] = useState("");
  async function rotate() {
    const rotated = await api.webhooks.rotateSecret({ id });
    await refresh();
    setSecret(rotated.secret);
  }
  const earlier = oldSecretUntil ? " The one before it stops at once." : "";
  return (
    <>
      <Button size="sm" onClick={() => setAsking(true)}>
        Rotate
      </Button>
      <ConfirmDialog
        open={asking}
        onOpenChange={setAsking}
        title="Rotate the secret?"
        description={`You get a new one. The present one signs too for ${WEBHOOK_LIMITS.oldSecretHours} hours, so that your server can change over.${earlier}`}
        confirmLabel="Rotate"
        onConfirm={rotate}
      />
      <Dialog open={secret !== "" && !asking} onOpenChange={() => setSecret("")} title="New secret">
        <ShownOnce label="Signing secret" secret={secret} hint={SECRET_HINT} onDone={() => setSecret("")} />
      </Dialog>
    </>
  );
}

export function Deletion({ webhook: { id, name } }: Props) {
  const router = useRouter();
  const queryClient = useQueryClient();
  const [asking, setAsking] = useState(false);
  async function remove() {
    await api.webhooks.delete({ id });
    queryClient.removeQueries({ queryKey: queries.webhooks.list.key() });
    router.replace("/settings/webhooks");
  }
  return (
    <>
      <Button onClick={() => setAsking(true)}>Delete</Button>
      <ConfirmDialog
        open={asking}
        onOpenChange={setAsking}
        title={`Delete ${name}?`}
        description="Nothing more is sent, and its log is deleted too."
        confirmLabel="Delete"
        onConfirm={remove}
      />
    </>
  );
}
