import clsx from "clsx";
import type { ReactNode } from "react";

type PageHeaderProps = {
  children: ReactNode;
  actions?: ReactNode;
  /** Gives the actions a row of their own on phones. */
  stacks?: boolean;
};

/** The bar at the top of a page. */
export function PageHeader({ children, actions, stacks = false }: PageHeaderProps) {
  return (
    <header className="flex min-h-12 shrink-0 flex-wrap items-center gap-x-3 gap-y-1.5 border-b px-4 py-1.5">
      <div className="flex min-h-7 min-w-0 grow basis-32 items-center gap-2 font-medium">{children}</div>
      {actions && (
        <div className={clsx("ml-auto flex items-center gap-2", stacks && "max-sm:w-full")}>{actions}</div>
      )}
    </header>
  );
}

/** The scrolling column under a `PageHeader`. */
export function PageBody({ children }: { children: ReactNode }) {
  return (
    <div className="relative min-h-0 flex-1 overflow-y-auto">
      <div className="mx-auto flex w-full max-w-3xl flex-col gap-6 px-4 pt-6 pb-20 md:px-6 md:pt-8">
        {children}
      </div>
    </div>
  );
}
