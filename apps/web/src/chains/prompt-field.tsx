"use client";

import { CHAIN_LIMITS } from "@retinue/contracts";
import { Braces } from "lucide-react";
import { useRef, useState } from "react";
import { flushSync } from "react-dom";
import { Button } from "../ui/button.tsx";
import { Textarea } from "../ui/input.tsx";
import { MenuItem } from "../ui/menu.tsx";
import { formatNumber } from "../ui/number-text.ts";
import { ActionMenu } from "./action-menu.tsx";

type PromptFieldProps = {
  id: string;
  label: string;
  value: string;
  variables: { label: string; variable: string }[];
  /** The element that says what is wrong with it, if something is. */
  problemsId: string | undefined;
  onChange(value: string): void;
};

/** Text in which variables can be put at the caret. */
export function PromptField({ id, label, value, variables, problemsId, onChange }: PromptFieldProps) {
  const area = useRef<HTMLTextAreaElement>(null);
  const touched = useRef(false);
  // The draft would refuse it, and with it the other edits of the chain.
  const [tooLong, setTooLong] = useState<string | null>(null);

  function change(text: string) {
    const fits = text.length <= CHAIN_LIMITS.promptChars;
    setTooLong(fits ? null : text);
    if (fits) onChange(text);
  }

  function insert(variable: string) {
    const field = area.current;
    if (!field) return;
    const { value: text, selectionStart, selectionEnd } = field;
    const [start, end] = touched.current ? [selectionStart, selectionEnd] : [text.length, text.length];
    flushSync(() => change(text.slice(0, start) + variable + text.slice(end)));
    field.focus();
    field.setSelectionRange(start + variable.length, start + variable.length);
  }

  return (
    <div className="flex flex-col gap-0.5">
      <div className="flex items-center justify-between gap-2">
        <label htmlFor={id} className="truncate font-medium text-muted-foreground text-xs">
          {label}
        </label>
        <ActionMenu
          trigger={
            <Button size="sm" variant="ghost" aria-label={`Insert variable in ${label}`}>
              <Braces className="size-3.5!" /> Insert variable
            </Button>
          }
        >
          {(then) =>
            variables.map(({ label, variable }) => (
              <MenuItem key={variable} className="py-1" onSelect={then(() => insert(variable))}>
                <span className="min-w-0">
                  <span className="block truncate">{label}</span>
                  <code className="block truncate text-muted-foreground text-xs">{variable}</code>
                </span>
              </MenuItem>
            ))
          }
        </ActionMenu>
      </div>
      <Textarea
        ref={area}
        id={id}
        dir="auto"
        rows={1}
        className="max-h-72 min-h-8 resize-none"
        aria-invalid={problemsId !== undefined || tooLong !== null || undefined}
        aria-describedby={problemsId}
        value={tooLong ?? value}
        onFocus={() => {
          touched.current = true;
        }}
        onChange={({ target }) => change(target.value)}
      />
      {tooLong !== null && (
        <p role="alert" className="text-danger text-xs">
          This is not saved. Use at most {formatNumber(CHAIN_LIMITS.promptChars)} characters.
        </p>
      )}
    </div>
  );
}
