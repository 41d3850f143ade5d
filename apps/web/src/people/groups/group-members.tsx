import type { Group, Member } from "@retinue/contracts";
import { useMutation, useQueryClient } from "@tanstack/react-query";
import { useState } from "react";
import { api, queries } from "../../api/client.ts";
import { Button } from "../../ui/button.tsx";
import { DialogActions } from "../../ui/dialog.tsx";
import { ErrorNotice } from "../../ui/notice.tsx";
import { PeoplePicker } from "../people-picker.tsx";

export function GroupMembers({ group, onDone }: { group: Group; onDone(): void }) {
  const queryClient = useQueryClient();
  const change = useMutation({
    // One at a time, so that ticking and unticking arrive in that order.
    scope: { id: group.id },
    mutationFn: ({ id, inGroup }: { id: string; inGroup: boolean }) =>
      api.groups.update({ id: group.id, [inGroup ? "add" : "remove"]: [id] }),
    onSettled: () =>
      Promise.all(
        [queries.groups.key(), queries.members.key()].map((queryKey) =>
          queryClient.invalidateQueries({ queryKey }),
        ),
      ),
  });
  return (
    <>
      <PeoplePicker heightClass="max-h-80">
        {(person) => (
          <Choice
            person={person}
            groupId={group.id}
            onChange={(inGroup) => change.mutateAsync({ id: person.id, inGroup })}
          />
        )}
      </PeoplePicker>
      {change.error && <ErrorNotice error={change.error} />}
      <DialogActions>
        <Button variant="primary" loading={change.isPending} onClick={onDone}>
          Done
        </Button>
      </DialogActions>
    </>
  );
}

type ChoiceProps = { person: Member; groupId: string; onChange(inGroup: boolean): Promise<unknown> };

function Choice({ person, groupId, onChange }: ChoiceProps) {
  const [chosen, setChosen] = useState<boolean | null>(null);
  return (
    <input
      type="checkbox"
      className="accent-primary"
      checked={chosen ?? person.groupIds.includes(groupId)}
      onChange={({ target }) => {
        setChosen(target.checked);
        onChange(target.checked).catch(() => setChosen(null));
      }}
    />
  );
}
