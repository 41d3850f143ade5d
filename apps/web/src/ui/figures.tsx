/** A row of the few numbers that sum a page up. */
export function Figures({ figures }: { figures: { label: string; value: string }[] }) {
  return (
    <dl className="flex flex-wrap gap-2">
      {figures.map(({ label, value }) => (
        <div key={label} className="flex-1 whitespace-nowrap rounded-lg border bg-card px-4 py-3">
          <dt className="text-muted-foreground text-xs">{label}</dt>
          <dd className="font-semibold text-lg tabular-nums">{value}</dd>
        </div>
      ))}
    </dl>
  );
}
