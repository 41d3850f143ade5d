import type { ComparedRun } from "@retinue/contracts";
import type { ReactNode } from "react";
import { modelLabel } from "../../models/model-select.tsx";
import { Badge } from "../../ui/badge.tsx";
import { Link } from "../../ui/link.tsx";
import { measuresOf } from "./measures.ts";
import { STATUS_LOOKS, versionWords } from "./words.ts";

type SummaryProps = { original: ComparedRun | null; rerun: ComparedRun; settled: boolean };

const FACTS: Record<string, (run: ComparedRun) => ReactNode> = {
  Status: ({ status }) => <Badge tone={STATUS_LOOKS[status].tone}>{STATUS_LOOKS[status].label}</Badge>,
  Version: (run) => versionWords(run.agentVersion),
  Model: (run) => run.models.map(modelLabel).join(", ") || "None",
};

export function Summary({ original, rerun, settled }: SummaryProps) {
  const facts = Object.entries(FACTS).map(([label, of]) => ({
    label,
    original: original && of(original),
    rerun: of(rerun),
    difference: null,
  }));
  const heading = (label: string, run: ComparedRun) => (
    <th scope="col">
      <Link href={`/runs/${run.id}`} className="text-link hover:underline">
        {label}
      </Link>
    </th>
  );
  return (
    <div className="rounded-lg border bg-card">
      <table
        aria-label="Time and cost"
        className="w-full table-fixed text-left tabular-nums wrap-anywhere @max-xl:text-xs [&_:is(th,td)]:px-2 @xl:[&_:is(th,td)]:px-3 [&_:is(th,td)]:py-1.5 [&_th]:font-medium"
      >
        <thead>
          <tr>
            <td />
            {original && heading("Original", original)}
            {heading("Rerun", rerun)}
            {original && <th scope="col">Difference</th>}
          </tr>
        </thead>
        <tbody>
          {[...facts, ...measuresOf(original, rerun, settled)].map((row) => (
            <tr key={row.label} className="border-t">
              <th scope="row" className="text-muted-foreground">
                {row.label}
              </th>
              {original && <td>{row.original}</td>}
              <td>{row.rerun}</td>
              {original && <td className="text-muted-foreground">{row.difference}</td>}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
