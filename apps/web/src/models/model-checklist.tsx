"use client";

import { useState } from "react";
import { SearchInput } from "../ui/search-input.tsx";

const SEARCHABLE_FROM = 8;

type ModelChecklistProps = { names: string[]; chosen: string[]; onChange(chosen: string[]): void };

export function ModelChecklist({ names, chosen, onChange }: ModelChecklistProps) {
  const [search, setSearch] = useState("");
  const searchable = names.length >= SEARCHABLE_FROM;
  const shown = names.filter(
    (name) => !searchable || name.toLowerCase().includes(search.trim().toLowerCase()),
  );
  return (
    <fieldset className="flex min-w-0 flex-col gap-1.5">
      <legend className="mb-1.5 font-medium">
        Models <span className="font-normal text-muted-foreground">· {chosen.length} chosen</span>
      </legend>
      {searchable && (
        <SearchInput
          label="Search models"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
          onKeyDown={(event) => {
            if (event.key === "Enter") event.preventDefault();
          }}
        />
      )}
      <div className="max-h-44 overflow-y-auto rounded-md border p-1">
        {shown.map((name) => (
          <label
            key={name}
            className="flex min-h-7 cursor-pointer items-center gap-2 rounded-sm px-2 hover:bg-hover"
          >
            <input
              type="checkbox"
              className="size-3.5 shrink-0 accent-primary"
              checked={chosen.includes(name)}
              onChange={({ target }) =>
                onChange(target.checked ? [...chosen, name] : chosen.filter((other) => other !== name))
              }
            />
            <span className="wrap-anywhere">{name}</span>
          </label>
        ))}
        {shown.length === 0 && (
          <p className="px-2 py-1 text-muted-foreground">No model matches. You can type its name below.</p>
        )}
      </div>
    </fieldset>
  );
}
