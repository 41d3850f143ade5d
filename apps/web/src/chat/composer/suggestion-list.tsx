import { useEffect } from "react";
import type { Option } from "./options.tsx";

type SuggestionListProps = {
  id: string;
  options: Option[];
  active: Option | undefined;
  /** Why there may be fewer than expected. */
  note: string | undefined;
  onPick(option: Option): void;
};

export function SuggestionList({ id, options, active, note, onPick }: SuggestionListProps) {
  const activeId = active && `${id}-${active.id}`;
  useEffect(() => {
    if (activeId) document.getElementById(activeId)?.scrollIntoView({ block: "nearest" });
  }, [activeId]);
  const groups = [...new Set(options.map(({ group }) => group))];

  return (
    <>
      <span aria-live="polite" className="sr-only">
        {options.length > 0 && `Suggestions: ${options.length}. Use the arrow keys, or Escape to close them.`}
      </span>
      {(options.length > 0 || note) && (
        <div className="absolute inset-x-0 bottom-full z-20 mb-1.5 flex flex-col rounded-lg border bg-popover p-1 shadow-popover">
          {options.length > 0 && (
            <div
              id={id}
              role="listbox"
              aria-label="Suggestions"
              tabIndex={-1}
              // The field keeps its focus and its caret.
              onMouseDown={(event) => event.preventDefault()}
              className="max-h-[min(18rem,32dvh)] scroll-pt-7 overflow-y-auto"
            >
              {groups.map((group) => (
                <fieldset key={group} aria-label={group} className="min-w-0">
                  <div aria-hidden className="px-2 py-1 text-muted-foreground text-xs">
                    {group}
                  </div>
                  {options
                    .filter((option) => option.group === group)
                    .map((option) => (
                      <button
                        key={option.id}
                        id={`${id}-${option.id}`}
                        type="button"
                        role="option"
                        tabIndex={-1}
                        aria-selected={option === active}
                        onClick={() => onPick(option)}
                        className="flex h-8 w-full items-center gap-2 rounded-md px-2 text-left hover:bg-hover aria-selected:bg-selected [&>.lucide]:text-muted-foreground"
                      >
                        {option.icon}
                        <bdi className="max-w-[70%] shrink-0 truncate font-medium">
                          {group === "Commands" ? `/${option.name}` : option.name}
                        </bdi>
                        <bdi className="truncate text-muted-foreground text-xs">{option.hint}</bdi>
                      </button>
                    ))}
                </fieldset>
              ))}
            </div>
          )}
          {note && <p className="px-2 py-1.5 text-muted-foreground text-xs">{note}</p>}
        </div>
      )}
    </>
  );
}
