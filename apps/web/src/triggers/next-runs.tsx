import type { SchedulePreview } from "@retinue/contracts";
import { formatTime, offsetAt, zoneName } from "./times.ts";

export function NextRuns({ words, nextRuns, timeZone }: SchedulePreview & { timeZone: string }) {
  return (
    <div className="flex flex-col gap-2">
      <p className="wrap-anywhere">
        <span className="font-medium">{words}</span>{" "}
        <span className="text-muted-foreground">· {zoneName(timeZone)}</span>
      </p>
      {nextRuns.length > 0 && (
        <div className="flex flex-col gap-0.5 text-xs">
          <p className="text-muted-foreground">Next runs</p>
          <ol aria-label="Next runs" className="flex max-w-72 flex-col gap-0.5 tabular-nums">
            {nextRuns.map((at) => (
              <li key={at} className="flex justify-between gap-3">
                <time dateTime={at}>{formatTime(at, timeZone)}</time>{" "}
                <span className="text-muted-foreground">{offsetAt(at, timeZone)}</span>
              </li>
            ))}
          </ol>
        </div>
      )}
    </div>
  );
}
