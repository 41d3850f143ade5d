import type { Trigger } from "@retinue/contracts";
import { useQueryClient } from "@tanstack/react-query";
import { api, queries } from "../../api/client.ts";
import { ConfirmDialog } from "../../ui/dialog.tsx";

type DeleteProps = { trigger: Trigger; onClose(): void; onDeleted(): void };

export function DeleteTriggerDialog({ trigger: { id, name, mine }, onClose, onDeleted }: DeleteProps) {
  const queryClient = useQueryClient();
  async function remove() {
    await api.triggers.delete({ id });
    onDeleted();
    await Promise.all(
      [queries.triggers.list, queries.conversations].map((routes) =>
        queryClient.invalidateQueries({ queryKey: routes.key() }),
      ),
    );
  }
  return (
    <ConfirmDialog
      open
      onOpenChange={onClose}
      title={`Delete ${name}?`}
      description={`It never fires again, and its history goes. Its chats move to ${mine ? "your" : "its owner’s"} list of chats.`}
      confirmLabel="Delete"
      onConfirm={remove}
    />
  );
}
