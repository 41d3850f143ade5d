"use client";

import { type Audience, type Subject, WHOLE_WORKSPACE } from "@retinue/contracts";
import { useQuery } from "@tanstack/react-query";
import { X } from "lucide-react";
import { api, queries } from "../api/client.ts";
import { readEveryPage } from "../api/paging.ts";
import { SubjectLine } from "../sharing/subject-line.tsx";
import { asSubjects, SubjectPicker } from "../sharing/subject-picker.tsx";
import { IconButton } from "../ui/button.tsx";
import { ErrorNotice } from "../ui/notice.tsx";
import { Segmented } from "../ui/segmented.tsx";
import { Skeleton } from "../ui/skeleton.tsx";

const REACHES = [
  { value: "everyone", label: "Everyone" },
  { value: "chosen", label: "Only chosen people" },
] as const;

type AudienceFieldProps = { value: Audience; onChange(value: Audience): void };

export function AudienceField({ value, onChange }: AudienceFieldProps) {
  return (
    <fieldset className="flex min-w-0 flex-col gap-2">
      <legend className="mb-1.5 font-medium">Who can use it</legend>
      <Segmented
        label="Who can use it"
        value={value.restricted ? "chosen" : "everyone"}
        options={REACHES}
        onChange={(reach) => onChange({ ...value, restricted: reach === "chosen" })}
      />
      {value.restricted && (
        <Chosen ids={value.allowedIds} onChange={(allowedIds) => onChange({ ...value, allowedIds })} />
      )}
      <p className="text-muted-foreground text-xs">
        {value.restricted
          ? "Its author and the admins always can."
          : "Everyone in the workspace sees it and can give it to their agents."}
      </p>
    </fieldset>
  );
}

function Chosen({ ids, onChange }: { ids: string[]; onChange(ids: string[]): void }) {
  const all = useQuery({
    queryKey: [...queries.members.key(), "every subject"],
    async queryFn({ signal }) {
      const [groups, members] = await Promise.all([
        readEveryPage((query) => api.groups.list(query, { signal })),
        readEveryPage((query) => api.members.list(query, { signal })),
      ]);
      return asSubjects(groups, members);
    },
  });
  const subjectOf = (id: string): Subject =>
    all.data?.find((subject) => subject.id === id) ?? {
      id,
      kind: "person",
      name: "No longer in the workspace",
      email: null,
    };
  return (
    <>
      <SubjectPicker
        autoFocus={false}
        takenIds={[WHOLE_WORKSPACE, ...ids]}
        onPick={({ id }) => onChange([...ids, id])}
      />
      {all.error && <ErrorNotice error={all.error} onRetry={all.refetch} />}
      {all.isPending && ids.length > 0 && <Skeleton className="h-9" />}
      <ul aria-label="Chosen people and groups" className="flex flex-col gap-2 empty:hidden">
        {all.data &&
          ids.map(subjectOf).map((subject) => (
            <li key={subject.id} className="flex items-center gap-3">
              <SubjectLine subject={subject} />
              <IconButton
                size="sm"
                label={`Remove ${subject.name}`}
                onClick={() => onChange(ids.filter((id) => id !== subject.id))}
              >
                <X />
              </IconButton>
            </li>
          ))}
      </ul>
    </>
  );
}
