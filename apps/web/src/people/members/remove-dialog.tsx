import { useMutation, useQueryClient } from "@tanstack/react-query";
import { useState } from "react";
import { api } from "../../api/client.ts";
import { useMe } from "../../api/me.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog, DialogActions } from "../../ui/dialog.tsx";
import { Field } from "../../ui/field.tsx";
import { ErrorNotice } from "../../ui/notice.tsx";
import { Switch } from "../../ui/switch.tsx";
import { PeoplePicker } from "../people-picker.tsx";

type Named = { id: string; name: string };
type RemoveDialogProps = { member: Named; open: boolean; onOpenChange(open: boolean): void };

/** Removes a person or, if it is oneself, leaves. */
export function RemoveDialog({ member, open, onOpenChange }: RemoveDialogProps) {
  const { user, workspace } = useMe();
  const leaves = member.id === user.id;
  return (
    <Dialog
      open={open}
      onOpenChange={onOpenChange}
      title={leaves ? `Leave ${workspace.name}?` : `Remove ${member.name}?`}
      description={`${leaves ? "Your" : "Their"} access, API keys and running work end at once, and so do the service keys that ${leaves ? "you" : "they"} made. Coming back takes a new invitation.`}
    >
      <HandOver member={member} leaves={leaves} onClose={() => onOpenChange(false)} />
    </Dialog>
  );
}

function HandOver({ member, leaves, onClose }: { member: Named; leaves: boolean; onClose(): void }) {
  const { user } = useMe();
  const queryClient = useQueryClient();
  const [heir, setHeir] = useState<Named | null>(leaves ? null : user);
  const [keepServiceKeys, setKeepServiceKeys] = useState(false);
  const remove = useMutation({
    mutationFn: () => api.members.remove({ id: member.id, handOverTo: heir?.id, keepServiceKeys }),
    async onSuccess() {
      if (leaves) return location.assign("/");
      await queryClient.invalidateQueries();
      onClose();
    },
  });
  return (
    <>
      <fieldset className="flex min-w-0 flex-col gap-2">
        <legend className="mb-2 font-medium wrap-anywhere">
          {leaves ? "Your" : "Their"} agents go to {heir?.name ?? "an owner, unless you choose someone"}
        </legend>
        <PeoplePicker heightClass="max-h-60">
          {(person) => (
            <input
              type="radio"
              name="heir"
              className="accent-primary"
              disabled={person.id === member.id}
              checked={person.id === heir?.id}
              onChange={() => setHeir(person)}
            />
          )}
        </PeoplePicker>
      </fieldset>
      {!leaves && (
        <Field
          inline
          label="Keep their service keys working"
          hint="They have seen these keys, and could still use them."
        >
          <Switch checked={keepServiceKeys} onCheckedChange={setKeepServiceKeys} />
        </Field>
      )}
      {remove.error && <ErrorNotice error={remove.error} />}
      <DialogActions>
        <Button onClick={onClose}>Cancel</Button>
        <Button
          variant="danger"
          loading={remove.isPending || remove.isSuccess}
          onClick={() => remove.mutate()}
        >
          {leaves ? "Leave" : "Remove"}
        </Button>
      </DialogActions>
    </>
  );
}
