import {
  type KeyboardEvent,
  type RefObject,
  useEffect,
  useId,
  useLayoutEffect,
  useRef,
  useState,
} from "react";
import { type Draft, useDraftContent } from "./draft.ts";
import { type Option, useAgentOptions, useCommands, useTemplateOptions } from "./options.tsx";
import type { Place } from "./place.ts";
import { matching, namedAtStart, triggerAt } from "./trigger.ts";

const MAX_OPTIONS = 50;

type Settings = {
  draft: Draft;
  place: Place;
  field: RefObject<HTMLTextAreaElement | null>;
  enabled: boolean;
  saveTemplate(text: string): void;
};

/** The list that `@` and `/` open. Focus stays in the field, which points at the active option. */
export function useSuggestions({ draft, place, field, enabled, saveTemplate }: Settings) {
  const listId = useId();
  const { text } = useDraftContent(draft);
  /** Null while the field has no focus, or a range is selected. */
  const [caret, setCaret] = useState<number | null>(null);
  const [composing, setComposing] = useState(false);
  const [dismissedAt, setDismissedAt] = useState<number | null>(null);
  const [chosen, setChosen] = useState<{ id: string; inText: string } | null>(null);
  const nextCaret = useRef<number>(null);

  const typed = enabled && caret !== null && caret <= text.length ? triggerAt(text, caret) : null;
  if (dismissedAt !== null && !/[@＠/／]/.test(text[dismissedAt] ?? "")) setDismissedAt(null);
  const trigger = typed?.start === dismissedAt || (typed?.sign === "@" && !place.addressable) ? null : typed;

  const agents = useAgentOptions(draft, place);
  const templates = useTemplateOptions(draft, trigger?.sign === "/");
  const commands = useCommands(draft, place, saveTemplate);
  const groups = trigger?.sign === "@" ? [agents.options] : [commands, templates.options];
  const options = trigger ? groups.flatMap((all) => matching(all, trigger.query)).slice(0, MAX_OPTIONS) : [];
  const active =
    options.find(({ id }) => chosen?.inText === text && id === chosen.id) ??
    (trigger?.eager ? options[0] : undefined);

  const { isLoading, error } = (trigger?.sign === "@" ? agents : templates).query;
  const oneWord = trigger?.eager === true && !/\s/.test(trigger.query);
  let note: string | undefined;
  if (oneWord && isLoading) note = "Loading…";
  else if (oneWord && error) note = error.message;
  else if (text === "@" && trigger && options.length === 0)
    note = "No other published agent is shared with you.";

  function take(option: Option, start: number, end: number) {
    const at = field.current?.selectionStart ?? end;
    nextCaret.current = Math.max(start, at - (end - start));
    draft.change({ text: text.slice(0, start) + text.slice(end) });
    option.pick();
  }

  function pick(option: Option) {
    if (trigger) take(option, trigger.start, trigger.end);
  }

  useLayoutEffect(() => {
    if (nextCaret.current === null) return;
    field.current?.setSelectionRange(nextCaret.current, nextCaret.current);
    setCaret(nextCaret.current);
    nextCaret.current = null;
  });

  // Changing the text under an input method would break its composition.
  const named = composing || dismissedAt === 0 ? null : namedAtStart(agents.options, text);
  useEffect(() => {
    if (named && draft.content.text === text && !draft.content.to) take(named.agent, 0, named.end);
  });

  function move(by: 1 | -1) {
    const from = active ? options.indexOf(active) : Math.min(0, -by);
    const option = options.at((from + by) % options.length);
    if (option) setChosen({ id: option.id, inText: text });
  }

  /** Returns whether the key was the list's. */
  function takeKey({ key, shiftKey }: KeyboardEvent): boolean {
    const [first] = options;
    if (!trigger || shiftKey || (!first && !note)) return false;
    if (key === "Escape") setDismissedAt(trigger.start);
    else if (!first) return key === "Enter" && isLoading;
    else if (key === "ArrowDown" || key === "ArrowUp") move(key === "ArrowDown" ? 1 : -1);
    else if (key === "Tab" || (key === "Enter" && active)) pick(active ?? first);
    else return false;
    return true;
  }

  function followCaret({
    currentTarget: { selectionStart, selectionEnd },
  }: {
    currentTarget: HTMLTextAreaElement;
  }) {
    setCaret(selectionStart === selectionEnd ? selectionEnd : null);
  }

  return {
    list: { id: listId, options, active, note, onPick: pick },
    takeKey,
    followCaret,
    fieldProps: {
      "aria-autocomplete": enabled ? ("list" as const) : undefined,
      "aria-controls": options.length > 0 ? listId : undefined,
      "aria-activedescendant": active && `${listId}-${active.id}`,
      onSelect: followCaret,
      onFocus: followCaret,
      onBlur: () => setCaret(null),
      onCompositionStart: () => setComposing(true),
      onCompositionEnd: () => setComposing(false),
    },
  };
}
