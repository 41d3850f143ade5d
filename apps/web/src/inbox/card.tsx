import type { MouseEvent, ReactNode } from "react";

type CardProps = { label: string; icon: ReactNode; title: ReactNode; path: string[]; children?: ReactNode };

/** By the second click of a double click, the next card may have moved under the pointer. */
export function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail < 2 || !(event.target instanceof Element) || !event.target.closest("button")) return;
  event.preventDefault();
  event.stopPropagation();
}

export function Card({ label, icon, title, path, children }: CardProps) {
  return (
    <fieldset
      aria-label={label}
      className="flex min-w-0 animate-appear flex-col gap-3 rounded-xl border border-warning/35 bg-card p-3.5 shadow-xs"
    >
      <div className="flex items-start gap-2.5">
        <span className="mt-0.5 grid size-8 shrink-0 place-items-center rounded-lg bg-warning/10 text-warning">
          {icon}
        </span>
        <div className="min-w-0 wrap-anywhere">
          <p className="text-muted-foreground text-xs">{path.join(" → ")}</p>
          <h3 dir="auto" className="whitespace-pre-wrap font-medium">
            {title}
          </h3>
        </div>
      </div>
      {children}
    </fieldset>
  );
}
