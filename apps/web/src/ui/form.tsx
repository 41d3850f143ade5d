"use client";

import clsx from "clsx";
import { type ReactNode, useRef } from "react";
import { flushSync } from "react-dom";
import type { z } from "zod";

export type FieldErrors = Partial<Record<string, string>>;

/** The first message for each field, by its dotted path. */
export function fieldErrors(error: z.ZodError | undefined): FieldErrors {
  const issues = error?.issues.toReversed() ?? [];
  return Object.fromEntries(issues.map((issue) => [issue.path.join("."), issue.message]));
}

type FormProps = { onSubmit(values: Record<string, unknown>): void; className?: string; children: ReactNode };

/** Hands over its named fields, then moves to the first one that was marked invalid. */
export function Form({ onSubmit, className, children }: FormProps) {
  const form = useRef<HTMLFormElement>(null);
  return (
    <form
      ref={form}
      // Submitted before scripts have loaded, a GET would put a password in the address.
      method="post"
      noValidate
      className={clsx("flex flex-col gap-4", className)}
      onSubmit={(event) => {
        event.preventDefault();
        const values = Object.fromEntries(new FormData(event.currentTarget));
        flushSync(() => onSubmit(values));
        form.current?.querySelector<HTMLElement>("[aria-invalid]")?.focus();
      }}
    >
      {children}
    </form>
  );
}
