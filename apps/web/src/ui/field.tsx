"use client";

import clsx from "clsx";
import { createContext, type ReactNode, use, useId } from "react";

type ControlProps = { id?: string; "aria-describedby"?: string; "aria-invalid"?: true };

const FieldContext = createContext<ControlProps>({});

/** What ties a control to the label, hint and error of the `Field` around it. */
export function useFieldControl(): ControlProps {
  return use(FieldContext);
}

type FieldProps = {
  label: ReactNode;
  hint?: ReactNode;
  error?: string | undefined;
  /** Puts the control beside its label and hint, as in a list of settings. */
  inline?: boolean;
  className?: string;
  children: ReactNode;
};

export function Field({ label, hint, error, inline = false, className, children }: FieldProps) {
  const id = useId();
  const control: ControlProps = {
    id,
    "aria-describedby": clsx(error && `${id}-error`, hint && `${id}-hint`) || undefined,
    "aria-invalid": error ? true : undefined,
  };
  const title = (
    <label htmlFor={id} className="w-fit font-medium">
      {label}
    </label>
  );
  const notes = (
    <>
      {error && (
        <p id={`${id}-error`} role="alert" className="text-danger text-xs wrap-anywhere">
          {error}
        </p>
      )}
      {hint && (
        <p id={`${id}-hint`} className="text-muted-foreground text-xs">
          {hint}
        </p>
      )}
    </>
  );
  return (
    <FieldContext value={control}>
      {inline ? (
        <div className={clsx("flex items-center justify-between gap-4", className)}>
          <div className="flex min-w-0 flex-col gap-0.5">
            {title}
            {notes}
          </div>
          <div className="shrink-0">{children}</div>
        </div>
      ) : (
        <div className={clsx("flex min-w-0 flex-col gap-1.5", className)}>
          {title}
          {children}
          {notes}
        </div>
      )}
    </FieldContext>
  );
}
