import type { RerunSource } from "@retinue/contracts";
import { modelLabel } from "../../models/model-select.tsx";
import { useDateFormat } from "../../people/use-date-format.ts";
import { Badge } from "../../ui/badge.tsx";
import { Link } from "../../ui/link.tsx";
import { comparisonPath, STATUS_LOOKS, versionWords } from "./words.ts";

export function EarlierReruns({ earlier, onChoose }: Pick<RerunSource, "earlier"> & { onChoose(): void }) {
  const formatDate = useDateFormat();
  if (earlier.length === 0) return null;
  return (
    <section className="flex flex-col gap-1.5 border-t pt-4">
      <h3 className="font-medium">Your earlier reruns</h3>
      <ul aria-label="Your earlier reruns" className="-mx-2 max-h-44 overflow-y-auto">
        {earlier.map(({ runId, agentVersion, model, taskEdited, status, createdAt }) => (
          <li key={runId}>
            <Link
              href={comparisonPath(runId)}
              onClick={onChoose}
              className="flex items-center gap-2 rounded-md px-2 py-1.5 -outline-offset-2 hover:bg-hover"
            >
              <span className="min-w-0 flex-1 truncate">
                {[versionWords(agentVersion), model && modelLabel(model.name), taskEdited && "edited task"]
                  .filter(Boolean)
                  .join(" · ")}
              </span>
              <span className="shrink-0 text-muted-foreground text-xs">{formatDate(createdAt)}</span>
              <Badge tone={STATUS_LOOKS[status].tone}>{STATUS_LOOKS[status].label}</Badge>
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}
