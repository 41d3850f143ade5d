import type { Citation } from "@retinue/contracts";
import { SourceChip } from "./source-chip.tsx";

export function SourceList({ label, sources }: { label: string; sources: readonly Citation[] }) {
  if (sources.length === 0) return null;
  return (
    <section aria-label={label} className="flex flex-wrap items-center gap-1.5">
      <h3 className="text-muted-foreground text-xs">{label}</h3>
      {sources.map((source) => (
        <SourceChip key={source.id} source={source} />
      ))}
    </section>
  );
}
