"use client";

import { ChevronRight } from "lucide-react";
import { type ReactNode, useId, useState } from "react";

type SectionProps = { title: string; description?: ReactNode; action?: ReactNode; children: ReactNode };

export function Section({ title, description, action, children }: SectionProps) {
  const id = useId();
  return (
    <section aria-labelledby={id} className="flex flex-col gap-3 pt-2">
      <div className="flex items-center justify-between gap-3">
        <div className="min-w-0">
          <h2 id={id} className="font-semibold text-base wrap-anywhere">
            {title}
          </h2>
          {description && <p className="text-muted-foreground wrap-anywhere">{description}</p>}
        </div>
        {action}
      </div>
      {children}
    </section>
  );
}

/** Rows of settings, with a line between them. */
export function Rows({ children }: { children: ReactNode }) {
  return (
    <div className="divide-y rounded-lg border bg-card *:not-[details]:px-4 *:not-[details]:py-3">
      {children}
    </div>
  );
}

type FoldProps = {
  title: string;
  /** What is set inside, so that it need not be opened to see. */
  summary?: string;
  hasError?: boolean;
  /** How it starts. After that the person decides. */
  open?: boolean;
  children: ReactNode;
};

/** Rows that most people never need. It belongs inside `Rows`. */
export function Fold({ title, summary, hasError = false, open = hasError, children }: FoldProps) {
  const [startsOpen] = useState(open);
  return (
    <details open={startsOpen} className="group">
      <summary className="flex list-none items-center gap-2 rounded-lg px-4 py-3 -outline-offset-2 hover:bg-hover/50">
        <span className="shrink-0 font-medium">{title}</span>
        <span className="min-w-0 flex-1 truncate text-right text-muted-foreground text-xs group-open:invisible">
          {hasError ? <span className="text-danger">Needs a correction</span> : summary}
        </span>
        <ChevronRight className="text-muted-foreground transition-transform group-open:rotate-90" />
      </summary>
      <div className="divide-y border-t bg-sidebar/60 *:px-4 *:py-3 group-last:rounded-b-lg">{children}</div>
    </details>
  );
}
