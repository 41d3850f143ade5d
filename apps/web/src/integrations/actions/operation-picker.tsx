"use client";

import { ACTION_LIMITS, type Action, type OpenApiOperation, type OpenApiReading } from "@retinue/contracts";
import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { Badge } from "../../ui/badge.tsx";
import { Button } from "../../ui/button.tsx";
import { DialogActions } from "../../ui/dialog.tsx";
import { Form } from "../../ui/form.tsx";
import { plural } from "../../ui/format.ts";
import { ErrorNotice, Notice } from "../../ui/notice.tsx";
import { SearchInput } from "../../ui/search-input.tsx";
import { ShowMore } from "../../ui/show-more.tsx";
import { useMatches } from "../use-matches.ts";

const searchTextOf = ({ method, path, name, title, tags }: OpenApiOperation) =>
  [method, path, name, title, ...tags].join(" ");

type OperationPickerProps = {
  reading: OpenApiReading;
  existing: string[];
  submitLabel: string;
  onBack(): void;
  onPicked(actions: Action[]): Promise<unknown>;
};

export function OperationPicker({ reading, existing, submitLabel, onBack, onPicked }: OperationPickerProps) {
  const { operations } = reading;
  const [chosen, setChosen] = useState<ReadonlySet<string>>(new Set());
  const list = useMatches(operations, searchTextOf);
  const actions = operations.flatMap(({ name, action }) => (action && chosen.has(name) ? [action] : []));
  const save = useMutation({ mutationFn: () => onPicked(actions) });
  const excess = new Set([...existing, ...chosen]).size - ACTION_LIMITS.actions;
  const canSave = actions.length > 0 && excess <= 0;

  function choose(some: OpenApiOperation[], on: boolean) {
    const next = new Set(chosen);
    for (const { name, action } of some) {
      if (on && action) next.add(name);
      else next.delete(name);
    }
    setChosen(next);
  }

  return (
    <Form className="gap-3!" onSubmit={() => canSave && save.mutate()}>
      <p className="text-muted-foreground wrap-anywhere">
        {reading.title || "The document"} has {plural(operations.length, "operation")}. Pick those that agents
        need.
      </p>
      {reading.notes.length > 0 && <Notice>{reading.notes.join(" ")}</Notice>}
      <div className="flex items-center gap-1">
        <SearchInput
          autoFocus
          label="Search operations"
          className="mr-1 flex-1"
          value={list.search}
          onChange={({ target }) => list.setSearch(target.value)}
          onKeyDown={(event) => {
            if (event.key === "Enter") event.preventDefault();
          }}
        />
        <Button size="sm" variant="ghost" onClick={() => choose(list.matches, true)}>
          {list.search.trim() ? `All ${list.matches.length}` : "All"}
        </Button>
        <Button size="sm" variant="ghost" onClick={() => choose(list.matches, false)}>
          None
        </Button>
      </div>
      <div className="flex max-h-[45dvh] flex-col overflow-y-auto rounded-lg border *:[button]:my-2">
        <ul aria-label="Operations" className="divide-y">
          {list.shown.map((operation) => (
            <li key={operation.name}>
              <label className="flex items-start gap-3 px-3 py-2 has-enabled:cursor-pointer has-enabled:hover:bg-hover/50">
                <input
                  type="checkbox"
                  className="mt-1 size-3.5 shrink-0 accent-primary"
                  disabled={!operation.action}
                  checked={chosen.has(operation.name)}
                  onChange={({ target }) => choose([operation], target.checked)}
                />
                <span className="block min-w-0 flex-1 wrap-anywhere">
                  <span className="flex flex-wrap items-center gap-x-2">
                    <span className="font-medium">{operation.title || operation.name}</span>
                    {operation.deprecated && <Badge tone="warning">Deprecated</Badge>}
                    {existing.includes(operation.name) && (
                      <Badge>{chosen.has(operation.name) ? "Replaces the one you have" : "Added"}</Badge>
                    )}
                  </span>
                  <code className="block text-muted-foreground text-xs">
                    {operation.method} {operation.path}
                  </code>
                  {operation.problem && (
                    <span className="block text-warning text-xs">{operation.problem}</span>
                  )}
                </span>
              </label>
            </li>
          ))}
        </ul>
        {list.matches.length === 0 && <p className="p-3 text-muted-foreground">No operation matches.</p>}
        <ShowMore list={list} />
      </div>
      {excess > 0 && (
        <Notice tone="warning">
          An integration holds {ACTION_LIMITS.actions} actions. Pick {excess.toLocaleString("en")} fewer.
        </Notice>
      )}
      {save.error && <ErrorNotice error={save.error} />}
      <DialogActions>
        <Button onClick={onBack}>Back</Button>
        <Button type="submit" variant="primary" disabled={!canSave} loading={save.isPending}>
          {submitLabel} {plural(actions.length, "action")}
        </Button>
      </DialogActions>
    </Form>
  );
}
