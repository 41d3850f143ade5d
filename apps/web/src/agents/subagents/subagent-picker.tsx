"use client";

import type { AgentForEditor } from "@retinue/contracts";
import { Plus } from "lucide-react";
import { Popover } from "radix-ui";
import { type KeyboardEvent, useId, useState } from "react";
import { Button } from "../../ui/button.tsx";
import { SearchInput } from "../../ui/search-input.tsx";
import { Spinner } from "../../ui/spinner.tsx";
import { Target } from "./target.tsx";

const MOST_SHOWN = 50;

type PickerProps = {
  /** Undefined while they load. */
  candidates: AgentForEditor[] | undefined;
  onPick(id: string): void;
  /** With what was searched for, as its name. */
  onCreate(name: string): void;
};

export function SubagentPicker({
  candidates,
  onPick,
  onCreate,
  disabled,
}: PickerProps & { disabled: boolean }) {
  const [open, setOpen] = useState(false);
  return (
    <Popover.Root open={open} onOpenChange={setOpen}>
      <Popover.Trigger asChild>
        <Button size="sm" disabled={disabled}>
          + Subagent
        </Button>
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content
          aria-label="Add a subagent"
          align="start"
          sideOffset={6}
          collisionPadding={8}
          className="z-50 flex max-h-[min(24rem,var(--radix-popover-content-available-height))] w-[min(26rem,calc(100vw-1rem))] animate-appear flex-col rounded-lg border bg-popover shadow-popover"
        >
          <Choices
            candidates={candidates}
            onPick={(id) => {
              onPick(id);
              setOpen(false);
            }}
            onCreate={(name) => {
              onCreate(name);
              setOpen(false);
            }}
          />
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}

function Choices({ candidates, onPick, onCreate }: PickerProps) {
  const listId = useId();
  const [search, setSearch] = useState("");
  const [activeIndex, setActiveIndex] = useState(0);
  const wanted = search.trim().toLowerCase();
  const matches = candidates?.filter((agent) =>
    `${agent.name}\n${agent.description}`.toLowerCase().includes(wanted),
  );
  const shown = matches?.slice(0, MOST_SHOWN) ?? [];
  const active = shown[activeIndex];

  function navigate(event: KeyboardEvent) {
    if (event.key === "Enter" && active && !event.nativeEvent.isComposing) {
      event.preventDefault();
      onPick(active.id);
    }
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step || shown.length === 0) return;
    event.preventDefault();
    const next = (activeIndex + step + shown.length) % shown.length;
    setActiveIndex(next);
    document.getElementById(`${listId}-${next}`)?.scrollIntoView({ block: "nearest" });
  }

  return (
    <>
      <SearchInput
        label="Search agents"
        className="m-2 mb-1"
        role="combobox"
        aria-expanded
        aria-controls={listId}
        aria-activedescendant={active && `${listId}-${activeIndex}`}
        value={search}
        onChange={({ target }) => {
          setSearch(target.value);
          setActiveIndex(0);
        }}
        onKeyDown={navigate}
      />
      <div id={listId} role="listbox" aria-label="Agents" className="overflow-y-auto p-1 empty:hidden">
        {shown.map((agent, index) => (
          <button
            key={agent.id}
            id={`${listId}-${index}`}
            type="button"
            role="option"
            tabIndex={-1}
            aria-selected={agent === active}
            onPointerMove={() => setActiveIndex(index)}
            onClick={() => onPick(agent.id)}
            className="flex w-full items-center gap-3 rounded-md px-2 py-1.5 text-left aria-selected:bg-selected"
          >
            <Target agent={agent} />
          </button>
        ))}
      </div>
      <p role="status" className="px-3 pt-1 pb-3 text-muted-foreground empty:hidden">
        {!matches && <Spinner />}
        {matches && matches.length > MOST_SHOWN && `Search to see the other ${matches.length - MOST_SHOWN}.`}
        {matches?.length === 0 && (
          <>
            {wanted ? "No agent matches." : "There is no other agent to add."} You can attach only agents that
            you edit or own.
          </>
        )}
      </p>
      <div className="border-t p-1">
        <Button variant="ghost" className="w-full justify-start!" onClick={() => onCreate(search.trim())}>
          <Plus /> New subagent
        </Button>
      </div>
    </>
  );
}
