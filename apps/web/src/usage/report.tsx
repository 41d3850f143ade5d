import type { UsageReport } from "@retinue/contracts";
import type { UseQueryResult } from "@tanstack/react-query";
import { ChartColumn } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../ui/button.tsx";
import { EmptyState } from "../ui/empty-state.tsx";
import { Figures } from "../ui/figures.tsx";
import { plural } from "../ui/format.ts";
import { Link } from "../ui/link.tsx";
import { ErrorNotice, Notice } from "../ui/notice.tsx";
import { formatNumber } from "../ui/number-text.ts";
import { Skeleton } from "../ui/skeleton.tsx";
import { costInWords, tokensInWords } from "./words.ts";

type ReportProps = { query: UseQueryResult<UsageReport>; children(report: UsageReport): ReactNode };

/** A report's totals, and then what `children` makes of it. */
export function Report({ query, children }: ReportProps) {
  if (query.error) return <ErrorNotice error={query.error} onRetry={query.refetch} />;
  if (!query.data) return <Skeleton className="h-72" />;
  const { total } = query.data;
  if (total.modelCalls === 0) {
    return (
      <EmptyState
        icon={<ChartColumn />}
        title="No usage on these days"
        description="Choose a longer period, or give an agent some work."
        action={
          <Button asChild>
            <Link href="/">Start a chat</Link>
          </Button>
        }
      />
    );
  }
  return (
    <div aria-busy={query.isPlaceholderData} className="flex flex-col gap-4 aria-busy:opacity-60">
      <Figures
        figures={[
          { label: "Cost", value: costInWords(total) },
          { label: "Tokens", value: tokensInWords(total) },
          { label: "Model calls", value: formatNumber(total.modelCalls) },
        ]}
      />
      {total.unpricedTokens > 0 && (
        <Notice>
          The cost of {plural(total.unpricedTokens, "token")} is unknown, because the model had no price. They
          count toward no spending limit.
        </Notice>
      )}
      {children(query.data)}
    </div>
  );
}
