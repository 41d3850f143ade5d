import type { ReactNode } from "react";
import type { Part } from "../chat/state/chat-state.ts";
import { placeOf, stagesOf } from "./stages-of.ts";

/** A chain's steps in the chat, under their stages. */
export function StageList({ parts, children }: { parts: readonly Part[]; children(part: Part): ReactNode }) {
  return (
    <ol aria-label="Stages" className="@container flex flex-col gap-1.5">
      {stagesOf(parts).map(({ place: { stage, stages, name }, parts }) => {
        const count = parts.filter(placeOf).length;
        return (
          <li key={stage} aria-label={`Stage ${stage + 1}: ${name}`} className="border-l-2 pl-3">
            <p className="truncate text-muted-foreground text-xs">
              Stage {stage + 1} of {stages} · <bdi className="font-medium text-foreground">{name}</bdi>
              {count > 1 && ` · ${count} in parallel`}
            </p>
            {parts.map(children)}
          </li>
        );
      })}
    </ol>
  );
}
