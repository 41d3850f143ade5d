import { messageOf, type Trigger } from "@retinue/contracts";
import { useMutation } from "@tanstack/react-query";
import { Pause, Pencil, Play, Trash2, Zap } from "lucide-react";
import { useRouter } from "next/navigation";
import { useState } from "react";
import { toast } from "sonner";
import { api } from "../../api/client.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { TriggerForm } from "../form/trigger-form.tsx";
import { useRefreshTriggers } from "../use-refresh-triggers.ts";
import { DeleteTriggerDialog } from "./delete-dialog.tsx";

export function Actions({ trigger }: { trigger: Trigger }) {
  const { id, mine, paused } = trigger;
  const router = useRouter();
  const refresh = useRefreshTriggers();
  const [dialog, setDialog] = useState<"edit" | "delete" | null>(null);
  const close = () => setDialog(null);
  const act = useMutation({
    async mutationFn(action: "run" | "pause" | "resume") {
      await api.triggers[action]({ id });
    },
    onSuccess: (_, action) => action === "run" && toast.success("Fired. Follow it in the history."),
    onError: (error) => toast.error(messageOf(error)),
    onSettled: refresh,
  });
  const press = (action: "run" | "pause" | "resume") => ({
    loading: act.isPending && act.variables === action,
    // The second click of a double click would fire twice, or undo the first.
    onClick: ({ detail }: { detail: number }) => detail < 2 && act.mutate(action),
  });
  return (
    <>
      {mine && (
        <Button {...press("run")}>
          <Zap /> Run now
        </Button>
      )}
      {(mine || !paused) && (
        <Button variant={paused ? "primary" : "secondary"} {...press(paused ? "resume" : "pause")}>
          {paused ? <Play /> : <Pause />} {paused ? "Resume" : "Pause"}
        </Button>
      )}
      {mine && (
        <Button onClick={() => setDialog("edit")}>
          <Pencil /> Edit
        </Button>
      )}
      <IconButton label="Delete trigger" onClick={() => setDialog("delete")}>
        <Trash2 />
      </IconButton>
      <Dialog open={dialog === "edit"} onOpenChange={close} size="md" title="Edit trigger">
        <TriggerForm trigger={trigger} onSaved={close} onCancel={close} />
      </Dialog>
      {dialog === "delete" && (
        <DeleteTriggerDialog
          trigger={trigger}
          onClose={close}
          onDeleted={() => router.replace(mine ? "/triggers" : "/triggers?scope=workspace")}
        />
      )}
    </>
  );
}
