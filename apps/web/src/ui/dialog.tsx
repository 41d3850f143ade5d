"use client";

import { useMutation } from "@tanstack/react-query";
import clsx from "clsx";
import { X } from "lucide-react";
import { Dialog as Radix } from "radix-ui";
import { type ComponentProps, type ReactNode, useRef } from "react";
import { Button } from "./button.tsx";
import { ErrorNotice } from "./notice.tsx";

type DialogProps = {
  open: boolean;
  onOpenChange(open: boolean): void;
  title: ReactNode;
  description?: ReactNode;
  size?: "sm" | "md" | "lg";
  children?: ReactNode;
};

const WIDTHS = { sm: "max-w-md", md: "max-w-xl", lg: "max-w-4xl" };

export function Dialog({ open, onOpenChange, title, description, size = "sm", children }: DialogProps) {
  const opener = useRef<Element>(null);
  return (
    <Radix.Root open={open} onOpenChange={onOpenChange}>
      <Radix.Portal>
        <Radix.Overlay className="fixed inset-0 z-40 flex animate-appear items-start justify-center overflow-y-auto bg-black/45 p-3 sm:pt-[7dvh]">
          <Radix.Content
            {...(description ? {} : { "aria-describedby": undefined })}
            onOpenAutoFocus={() => {
              opener.current = document.activeElement;
            }}
            // Radix returns focus only to a trigger of its own, and these dialogs are opened by state.
            onCloseAutoFocus={() => {
              if (opener.current instanceof HTMLElement) opener.current.focus();
            }}
            // A stray click must not throw away what was typed into a form.
            onInteractOutside={(event) => {
              const { target } = event;
              if (target instanceof Element && target.querySelector("form")) event.preventDefault();
            }}
            className={clsx(
              "relative flex w-full min-w-0 flex-col gap-4 rounded-xl border bg-popover p-5 shadow-popover outline-none",
              WIDTHS[size],
            )}
          >
            <div className="flex flex-col gap-1 pr-8">
              <Radix.Title className="font-semibold text-base wrap-anywhere">{title}</Radix.Title>
              {description && (
                <Radix.Description className="text-muted-foreground wrap-anywhere">
                  {description}
                </Radix.Description>
              )}
            </div>
            {children}
            <Radix.Close
              aria-label="Close"
              className="absolute top-4 right-4 grid size-7 place-items-center rounded-md text-muted-foreground hover:bg-hover"
            >
              <X />
            </Radix.Close>
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}

export function DialogActions({ children }: { children: ReactNode }) {
  return <div className="flex flex-wrap justify-end gap-2 pt-1">{children}</div>;
}

/** Cancel, and the button that submits the form, which takes the other props. */
export function FormActions({ onCancel, ...submit }: ComponentProps<typeof Button> & { onCancel(): void }) {
  return (
    <DialogActions>
      <Button onClick={onCancel}>Cancel</Button>
      <Button type="submit" variant="primary" {...submit} />
    </DialogActions>
  );
}

type ConfirmDialogProps = Omit<DialogProps, "size" | "children"> & {
  confirmLabel: string;
  /** The dialog closes when this resolves, and shows the error when it rejects. */
  onConfirm(): Promise<unknown>;
};

/** Asks before something that cannot be undone. */
export function ConfirmDialog({ confirmLabel, onConfirm, onOpenChange, ...dialog }: ConfirmDialogProps) {
  const confirm = useMutation({ mutationFn: () => onConfirm(), onSuccess: () => onOpenChange(false) });
  function close() {
    confirm.reset();
    onOpenChange(false);
  }
  return (
    <Dialog {...dialog} onOpenChange={close}>
      {confirm.error && <ErrorNotice error={confirm.error} />}
      <DialogActions>
        <Button onClick={close}>Cancel</Button>
        <Button variant="danger" loading={confirm.isPending} onClick={() => confirm.mutate()}>
          {confirmLabel}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
