import type { RoutingCheck } from "@retinue/contracts";
import type { ReactNode } from "react";
import { useMe } from "../api/me.ts";
import { Notice } from "../ui/notice.tsx";
import { outcomeWords, staleWords, toneOf } from "./wording.ts";

type OutcomeProps = { check: RoutingCheck; action?: ReactNode; children?: ReactNode };

export function Outcome({ check, action, children }: OutcomeProps) {
  const { timeZone } = useMe().user;
  const when = new Date(check.createdAt).toLocaleString("en", {
    dateStyle: "medium",
    timeStyle: "short",
    timeZone,
  });
  return (
    <Notice tone={toneOf(check)} action={action}>
      <p className="font-medium">
        {outcomeWords(check)} {staleWords(check)}
      </p>
      {children}
      <p className="text-muted-foreground text-xs">
        Run by {check.person.name}, {when}
      </p>
    </Notice>
  );
}
