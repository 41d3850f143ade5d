import { type ReactNode, useId } from "react";

type SideBySideProps = { title: string; note?: ReactNode; original: ReactNode; rerun: ReactNode };

/** One part of both runs. Without an original, the rerun has the whole width. */
export function SideBySide({ title, note, original, rerun }: SideBySideProps) {
  const id = useId();
  const sides = Object.entries(original ? { Original: original, Rerun: rerun } : { Rerun: rerun });
  return (
    <section aria-labelledby={id} className="flex flex-col gap-2">
      <div className="flex items-baseline gap-2">
        <h2 id={id} className="font-semibold">
          {title}
        </h2>
        {note && <span className="text-muted-foreground text-xs">{note}</span>}
      </div>
      <div className="flex divide-y rounded-lg border bg-card @max-xl:flex-col @xl:divide-x @xl:divide-y-0">
        {sides.map(([label, content]) => (
          <section key={label} aria-label={label} className="min-w-0 flex-1 px-3 py-2.5 wrap-anywhere">
            {sides.length > 1 && (
              <p aria-hidden className="mb-1 text-muted-foreground text-xs">
                {label}
              </p>
            )}
            {content}
          </section>
        ))}
      </div>
    </section>
  );
}

export function Nothing({ children }: { children: string }) {
  return <p className="text-muted-foreground">{children}</p>;
}
