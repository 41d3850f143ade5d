import { api } from "../../api/client.ts";
import { enterWorkspace } from "../../api/tab-workspace.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { NameForm } from "../name-form.tsx";

export function NewWorkspaceDialog(dialog: { open: boolean; onOpenChange(open: boolean): void }) {
  return (
    <Dialog
      {...dialog}
      title="New workspace"
      description="It has its own people, agents and models. You will be its owner."
    >
      <NameForm
        submitLabel="Create workspace"
        onSave={async (name) => enterWorkspace((await api.profile.createWorkspace({ name })).workspaceId)}
        onCancel={() => dialog.onOpenChange(false)}
      />
    </Dialog>
  );
}
