"use client";

import { type Group, type Member, type Subject, WHOLE_WORKSPACE } from "@retinue/contracts";
import { useQuery } from "@tanstack/react-query";
import { type KeyboardEvent, useEffect, useId, useState } from "react";
import { api, queries } from "../api/client.ts";
import { useMe } from "../api/me.ts";
import { ErrorNotice } from "../ui/notice.tsx";
import { SearchInput } from "../ui/search-input.tsx";
import { Spinner } from "../ui/spinner.tsx";
import { SubjectLine } from "./subject-line.tsx";

export function asSubjects(groups: Group[], members: Member[]): Subject[] {
  return [
    ...groups.map(({ id, name }) => ({ id, name, kind: "group" as const, email: null })),
    ...members.map(({ id, name, email, service }) => ({
      id,
      name,
      email,
      kind: service ? ("service" as const) : ("person" as const),
    })),
  ];
}

function useSubjects(search: string, enabled: boolean) {
  const everyone = `Everyone in ${useMe().workspace.name}`;
  return useQuery({
    queryKey: [...queries.members.key(), "subjects", search],
    enabled,
    async queryFn({ signal }) {
      const query = { search: search || undefined };
      const [groups, members] = await Promise.all([
        api.groups.list(query, { signal }),
        api.members.list(query, { signal }),
      ]);
      const subjects = asSubjects(groups.items, members.items);
      if (`${everyone} workspace`.toLowerCase().includes(search.toLowerCase())) {
        subjects.unshift({ id: WHOLE_WORKSPACE, kind: "workspace", name: everyone, email: null });
      }
      return { subjects, hasMore: groups.nextCursor !== null || members.nextCursor !== null };
    },
  });
}

type SubjectPickerProps = { takenIds: string[]; autoFocus?: boolean; onPick(subject: Subject): void };

export function SubjectPicker({ takenIds, autoFocus = true, onPick }: SubjectPickerProps) {
  const listId = useId();
  const [search, setSearch] = useState("");
  const [open, setOpen] = useState(false);
  const [activeIndex, setActiveIndex] = useState(0);
  const found = useSubjects(search.trim(), open);
  const shown = found.data?.subjects.filter(({ id }) => !takenIds.includes(id)) ?? [];
  const active = open ? shown[activeIndex] : undefined;

  useEffect(() => {
    if (!open) return;
    // The dialog listens on the document. Escape must close only this list, or unsaved changes would be lost.
    function closeList(event: globalThis.KeyboardEvent) {
      if (event.key !== "Escape") return;
      event.preventDefault();
      setOpen(false);
    }
    addEventListener("keydown", closeList, { capture: true });
    return () => removeEventListener("keydown", closeList, { capture: true });
  }, [open]);

  function show(text: string, isOpen: boolean) {
    setSearch(text);
    setOpen(isOpen);
    setActiveIndex(0);
  }

  function pick(subject: Subject) {
    onPick(subject);
    show("", false);
  }

  function navigate(event: KeyboardEvent) {
    if (event.key === "Enter" && !event.nativeEvent.isComposing) {
      event.preventDefault();
      if (active) pick(active);
    }
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    setOpen(true);
    if (!active) return;
    const next = (activeIndex + step + shown.length) % shown.length;
    setActiveIndex(next);
    document.getElementById(`${listId}-${next}`)?.scrollIntoView({ block: "nearest" });
  }

  return (
    <div className="relative">
      <SearchInput
        label="Add people, groups or service keys"
        role="combobox"
        autoComplete="off"
        autoFocus={autoFocus}
        aria-expanded={open}
        aria-controls={listId}
        aria-activedescendant={active && `${listId}-${activeIndex}`}
        value={search}
        onChange={({ target }) => show(target.value, true)}
        onClick={() => setOpen(true)}
        onBlur={() => setOpen(false)}
        onKeyDown={navigate}
      />
      <div
        id={listId}
        role="listbox"
        aria-label="People, groups and service keys"
        tabIndex={-1}
        hidden={!open}
        // The field keeps the focus, so that the list is still there when the click ends.
        onMouseDown={(event) => event.preventDefault()}
        className="absolute inset-x-0 top-9 z-10 max-h-64 overflow-y-auto rounded-lg border bg-popover p-1 shadow-popover"
      >
        {shown.map((subject, index) => (
          <button
            key={subject.id}
            id={`${listId}-${index}`}
            type="button"
            role="option"
            tabIndex={-1}
            aria-selected={subject === active}
            onPointerMove={() => setActiveIndex(index)}
            onClick={() => pick(subject)}
            className="flex w-full items-center gap-3 rounded-md px-2 py-1.5 text-left aria-selected:bg-selected"
          >
            <SubjectLine subject={subject} />
          </button>
        ))}
        {found.error && <ErrorNotice error={found.error} onRetry={found.refetch} />}
        <p role="status" className="px-2 py-1.5 text-muted-foreground empty:hidden">
          {found.isLoading && <Spinner />}
          {found.data?.hasMore && "Type a name to find the others."}
          {found.data && shown.length === 0 && "No one else matches. An admin can invite people in Settings."}
        </p>
      </div>
    </div>
  );
}
