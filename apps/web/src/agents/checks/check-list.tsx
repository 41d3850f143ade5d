"use client";

import type { SetUpCheck } from "@retinue/contracts";
import { Lightbulb, TriangleAlert } from "lucide-react";
import type { Draft } from "../draft/use-draft.ts";
import { FixButton } from "./fix-button.tsx";

type CheckListProps = { draft: Draft; checks: SetUpCheck[]; onLeave?: (() => void) | undefined };

export function CheckList({ draft, checks, onLeave }: CheckListProps) {
  // Several deleted integrations give the same words, and one fix removes them all.
  const rows = new Map(checks.map((check) => [`${check.agentIds} ${check.message}`, check]));
  return (
    <ul className="divide-y border-t">
      {[...rows].map(([key, { level, message, fixes }]) => (
        <li key={key} className="flex flex-wrap items-center gap-x-3 gap-y-1.5 px-4 py-2">
          <div className="flex min-w-0 grow basis-64 gap-2">
            {level === "problem" ? (
              <TriangleAlert role="img" aria-label="Problem" className="mt-0.5 text-warning" />
            ) : (
              <Lightbulb role="img" aria-label="Suggestion" className="mt-0.5 text-muted-foreground" />
            )}
            <p className="min-w-0 wrap-anywhere">{message}</p>
          </div>
          <div className="flex min-w-0 flex-wrap items-center gap-1.5 pl-6 empty:hidden">
            {fixes.map((fix) => (
              <FixButton key={JSON.stringify(fix)} draft={draft} fix={fix} onLeave={onLeave} />
            ))}
          </div>
        </li>
      ))}
    </ul>
  );
}
