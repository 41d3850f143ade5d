"use client";

import clsx from "clsx";
import { Check } from "lucide-react";
import { DropdownMenu as Radix } from "radix-ui";
import type { ReactElement, ReactNode } from "react";

type MenuProps = Pick<Radix.DropdownMenuContentProps, "align" | "side" | "onCloseAutoFocus"> & {
  trigger: ReactElement;
  children: ReactNode;
};

export function Menu({ trigger, align = "end", ...content }: MenuProps) {
  return (
    <Radix.Root modal={false}>
      <Radix.Trigger asChild>{trigger}</Radix.Trigger>
      <Radix.Portal>
        <Radix.Content
          align={align}
          sideOffset={4}
          collisionPadding={8}
          className="z-50 max-h-(--radix-dropdown-menu-content-available-height) min-w-44 max-w-[min(22rem,calc(100vw-1rem))] animate-appear overflow-y-auto rounded-lg border bg-popover p-1 shadow-popover outline-none"
          {...content}
        />
      </Radix.Portal>
    </Radix.Root>
  );
}

const ITEM =
  "flex min-h-8 cursor-pointer select-none items-center gap-2 rounded-md px-2 outline-none data-disabled:opacity-50 data-highlighted:bg-selected";

export function MenuItem({
  danger,
  className,
  ...props
}: Radix.DropdownMenuItemProps & { danger?: boolean }) {
  return (
    <Radix.Item
      className={clsx(ITEM, danger ? "text-danger" : "[&>.lucide]:text-muted-foreground", className)}
      {...props}
    />
  );
}

export const MenuRadioGroup = Radix.RadioGroup;

export function MenuRadioItem({ children, ...props }: Omit<Radix.DropdownMenuRadioItemProps, "className">) {
  return (
    <Radix.RadioItem className={clsx(ITEM, "[&>.lucide]:text-muted-foreground")} {...props}>
      {children}
      <Radix.ItemIndicator className="ml-auto">
        <Check />
      </Radix.ItemIndicator>
    </Radix.RadioItem>
  );
}

export function MenuLabel({ children }: { children: ReactNode }) {
  return <Radix.Label className="truncate px-2 py-1 text-muted-foreground text-xs">{children}</Radix.Label>;
}

export function MenuSeparator() {
  return <Radix.Separator className="-mx-1 my-1 border-t" />;
}
