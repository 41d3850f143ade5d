import { Globe } from "lucide-react";
import { type KeyboardEvent, useEffect, useId, useMemo, useState } from "react";
import { useMe } from "../../api/me.ts";
import { Input } from "../../ui/input.tsx";
import { zoneName } from "../times.ts";
import { listZones, searchZones } from "./time-zones.ts";

export function TimeZonePicker({ value, onChange }: { value: string; onChange(timeZone: string): void }) {
  const listId = useId();
  const own = useMe().user.timeZone;
  /** Null while the list is closed. */
  const [search, setSearch] = useState<string | null>(null);
  const [activeIndex, setActiveIndex] = useState(0);
  const open = search !== null;
  const zones = useMemo(
    () => (open ? listZones([value, own, Intl.DateTimeFormat().resolvedOptions().timeZone]) : []),
    [open, value, own],
  );
  const shown = searchZones(zones, search ?? "");
  const active = shown[activeIndex];

  useEffect(() => {
    if (!open) return;
    // The dialog listens on the document. Escape must close only this list, or the form would be lost.
    function closeList(event: globalThis.KeyboardEvent) {
      if (event.key !== "Escape") return;
      event.preventDefault();
      setSearch(null);
    }
    addEventListener("keydown", closeList, { capture: true });
    return () => removeEventListener("keydown", closeList, { capture: true });
  }, [open]);

  function show(text: string) {
    setSearch(text);
    setActiveIndex(0);
  }

  function pick(id: string) {
    onChange(id);
    setSearch(null);
  }

  function navigate(event: KeyboardEvent) {
    if (event.key === "Enter" && open) {
      event.preventDefault();
      if (active) pick(active.id);
    }
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    if (!open) return show("");
    if (!active) return;
    const next = (activeIndex + step + shown.length) % shown.length;
    setActiveIndex(next);
    document.getElementById(`${listId}-${next}`)?.scrollIntoView({ block: "nearest" });
  }

  return (
    <div className="relative">
      <Globe className="pointer-events-none absolute top-2 left-2.5 text-muted-foreground" />
      <Input
        role="combobox"
        autoComplete="off"
        placeholder="Search by city or offset"
        className="pl-8"
        aria-expanded={open}
        aria-controls={listId}
        aria-activedescendant={active && `${listId}-${activeIndex}`}
        value={search ?? zoneName(value)}
        onChange={({ target }) => show(target.value)}
        onFocus={({ target }) => target.select()}
        onClick={() => open || show("")}
        // A name that was typed out counts as chosen, or the schedule would quietly keep the old zone.
        onBlur={() => (search && active && shown.length === 1 ? pick(active.id) : setSearch(null))}
        onKeyDown={navigate}
      />
      <div
        id={listId}
        role="listbox"
        aria-label="Zones"
        tabIndex={-1}
        hidden={!open}
        // The field keeps the focus, so that the list is still there when the click ends.
        onMouseDown={(event) => event.preventDefault()}
        className="absolute inset-x-0 top-9 z-10 max-h-56 overflow-y-auto rounded-lg border bg-popover p-1 shadow-popover"
      >
        {shown.map((zone, index) => (
          <button
            key={zone.id}
            id={`${listId}-${index}`}
            type="button"
            role="option"
            tabIndex={-1}
            aria-selected={zone === active}
            onPointerMove={() => setActiveIndex(index)}
            onClick={() => pick(zone.id)}
            className="flex w-full items-center justify-between gap-3 rounded-md px-2 py-1.5 text-left aria-selected:bg-selected"
          >
            <span className="truncate">{zoneName(zone.id)}</span>{" "}
            <span className="text-muted-foreground text-xs tabular-nums">{zone.offset}</span>
          </button>
        ))}
        {open && shown.length === 0 && (
          <p role="status" className="px-2 py-1.5 text-muted-foreground">
            No zone matches. Try the nearest large city.
          </p>
        )}
      </div>
    </div>
  );
}
