import type { RoutingCaseResult, RoutingTry } from "@retinue/contracts";
import clsx from "clsx";
import { Check, CircleDashed, Hand, Minus, TriangleAlert, X } from "lucide-react";
import { formatSpan, listNames } from "../ui/format.ts";
import { Link } from "../ui/link.tsx";
import { Spinner } from "../ui/spinner.tsx";
import { costWords, countWords, passRateWords } from "./wording.ts";

const NEUTRAL = "bg-hover text-muted-foreground";

const MARKS = {
  queued: { Icon: CircleDashed, words: "queued", look: NEUTRAL },
  running: { Icon: Spinner, words: "running", look: NEUTRAL },
  waiting: { Icon: Hand, words: "waiting for a person", look: "bg-warning/10 text-warning" },
  passed: { Icon: Check, words: "passed", look: "bg-success/10 text-success" },
  failed: { Icon: X, words: "failed", look: "bg-danger/10 text-danger" },
  error: { Icon: TriangleAlert, words: "error", look: "bg-warning/10 text-warning" },
  stopped: { Icon: Minus, words: "stopped", look: NEUTRAL },
};

type NumberedTry = RoutingTry & { number: number };

function Mark({ number, status, called, conversationId }: NumberedTry) {
  const { Icon, words, look } = MARKS[status];
  const whom = called.length > 0 ? `, called ${listNames(called.map(({ name }) => name))}` : "";
  const label = `Try ${number}: ${words}${whom}`;
  const className = clsx("grid size-6 place-items-center rounded-sm [&>.lucide]:size-3.5", look);
  return conversationId ? (
    <Link
      href={`/chat/${conversationId}`}
      aria-label={label}
      title={label}
      className={clsx(className, "hover:ring-1")}
    >
      <Icon />
    </Link>
  ) : (
    <span role="img" aria-label={label} title={label} className={className}>
      <Icon />
    </span>
  );
}

function troubleOf({ status, reason }: RoutingTry): string | null {
  if (status === "waiting") return "It waits for an approval, an answer or a connection.";
  if (status === "error") return `Error: ${reason}`;
  return status === "failed" ? reason : null;
}

/** How one case went on one version. Tries that went wrong alike share a line. */
export function CaseSide({ name, side }: { name: string; side: RoutingCaseResult["draft"] }) {
  const tries = side.tries.map((one, index) => ({ ...one, number: index + 1 }));
  const troubles = [...new Set(tries.flatMap((one) => troubleOf(one) ?? []))];
  return (
    <section aria-label={name} className="flex min-w-0 flex-1 basis-60 flex-col gap-1.5">
      <p className="text-muted-foreground text-xs tabular-nums">
        <span className="font-medium text-foreground">
          {name} {side.passRate !== null && passRateWords(side)}
        </span>{" "}
        · {countWords(side)}
        {side.averageMs !== null && ` · ${formatSpan(side.averageMs)} a try · ${costWords(side.usage)}`}
      </p>
      <div className="flex flex-wrap gap-1">
        {tries.map((one) => (
          <Mark key={one.number} {...one} />
        ))}
      </div>
      {troubles.map((trouble) => (
        <p key={trouble} className="text-xs wrap-anywhere">
          {trouble}{" "}
          {tries
            .filter((one) => one.conversationId && troubleOf(one) === trouble)
            .map(({ number, conversationId }) => (
              <Link
                key={number}
                href={`/chat/${conversationId}`}
                className="mr-2 inline-block text-link underline underline-offset-2"
              >
                See try {number}
              </Link>
            ))}
        </p>
      ))}
    </section>
  );
}
