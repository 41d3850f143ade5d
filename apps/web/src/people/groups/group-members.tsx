import type { Group, Member } from "@retinue/contracts";
import { useMutation, useQueryClient } from "@tanstack/react-query";
import { useState } from "react";
import { api, queries } from "../../api/client.ts";
import { Button } from "../../ui/button.tsx";
import { DialogActions } from "../../ui/dialog.tsx";
import { ErrorNotice } from "../../ui/notice.tsx";
import { SearchInput } from "../../ui/search-input.tsx";
import { PagedList, RowText } from "../paged-list.tsx";
import { usePeople } from "../use-people.ts";

export function GroupMembers({ group, onDone }: { group: Group; onDone(): void }) {
  const queryClient = useQueryClient();
  const [search, setSearch] = useState("");
  const people = usePeople(search);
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
      <SearchInput label="Search people" value={search} onChange={({ target }) => setSearch(target.value)} />
      <div className="max-h-80 overflow-y-auto">
        <PagedList label="People" list={people} search={search}>
          {(person) => (
            <Choice
              person={person}
              groupId={group.id}
              onChange={(inGroup) => change.mutateAsync({ id: person.id, inGroup })}
            />
          )}
        </PagedList>
      </div>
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
    <label className="flex min-w-0 flex-1 items-center gap-3">
      <input
        type="checkbox"
        className="accent-primary"
        checked={chosen ?? person.groupIds.includes(groupId)}
        onChange={({ target }) => {
          setChosen(target.checked);
          onChange(target.checked).catch(() => setChosen(null));
        }}
      />
      <RowText title={person.name}>{person.email}</RowText>
    </label>
  );
}
