"use client";

import { type ReactElement, type ReactNode, useRef } from "react";
import { Menu } from "../ui/menu.tsx";

type ActionMenuProps = {
  trigger: ReactElement;
  /** `then` wraps what an item does. */
  children(then: (action: () => void) => () => void): ReactNode;
};

/** A menu whose items act once it has closed, so that they can move the keyboard's focus elsewhere. */
export function ActionMenu({ trigger, children }: ActionMenuProps) {
  const chosen = useRef<(() => void) | null>(null);
  return (
    <Menu
      trigger={trigger}
      align="start"
      onCloseAutoFocus={(event) => {
        const action = chosen.current;
        chosen.current = null;
        if (!action) return;
        event.preventDefault();
        action();
      }}
    >
      {children((action) => () => {
        chosen.current = action;
      })}
    </Menu>
  );
}
