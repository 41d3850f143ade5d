import type { TriggerWithSecret } from "@retinue/contracts";
import { useRouter } from "next/navigation";
import { useState } from "react";
import { Dialog } from "../ui/dialog.tsx";
import { TriggerForm } from "./form/trigger-form.tsx";
import { SecretDialog } from "./webhook/secret-dialog.tsx";

/** The form, then a webhook's secret, and at last the trigger's page. */
export function NewTriggerDialog({ agentId, onClose }: { agentId: string | undefined; onClose(): void }) {
  const router = useRouter();
  const [made, setMade] = useState<TriggerWithSecret>();

  function finish({ id }: TriggerWithSecret) {
    router.push(`/triggers/${id}`);
    onClose();
  }

  if (made?.secret && made.webhookUrl) {
    return <SecretDialog url={made.webhookUrl} secret={made.secret} onClose={() => finish(made)} />;
  }
  return (
    <Dialog
      open
      onOpenChange={onClose}
      size="md"
      title="New trigger"
      description="It runs the published version as you, and its approvals come to your inbox."
    >
      <TriggerForm
        agentId={agentId}
        onSaved={(trigger) => (trigger.secret ? setMade(trigger) : finish(trigger))}
        onCancel={onClose}
      />
    </Dialog>
  );
}
