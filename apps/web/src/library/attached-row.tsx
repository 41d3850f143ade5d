import { TriangleAlert, X } from "lucide-react";
import type { ReactNode } from "react";
import { hasCode } from "../api/client.ts";
import { IconButton } from "../ui/button.tsx";
import { ErrorNotice } from "../ui/notice.tsx";
import { Skeleton } from "../ui/skeleton.tsx";

type AttachedRowProps<Item> = {
  noun: string;
  query: { data: Item | undefined; error: Error | null; refetch(): unknown };
  onRemove(): void;
  children(item: Item): ReactNode;
};

/** Something from the library on an agent, which its editor may not be able to open. */
export function AttachedRow<Item extends { name: string }>({
  noun,
  query,
  onRemove,
  children,
}: AttachedRowProps<Item>) {
  const { data, error, refetch } = query;
  function content() {
    if (hasCode(error, "not_found")) {
      return (
        <div className="flex min-w-0 flex-1 gap-2">
          <TriangleAlert className="mt-0.5 text-warning" />
          <div>
            <div className="font-medium">A {noun} that you cannot open</div>
            <p className="text-muted-foreground text-xs">
              It was deleted, or is restricted to other people. A restricted one still works; publishing warns
              of a deleted one.
            </p>
          </div>
        </div>
      );
    }
    if (data) return children(data);
    return error ? (
      <ErrorNotice className="flex-1" error={error} onRetry={refetch} />
    ) : (
      <Skeleton className="h-9 flex-1" />
    );
  }
  return (
    <div className="flex items-center gap-3">
      {content()}
      <IconButton size="sm" label={`Remove ${data?.name ?? `this ${noun}`}`} onClick={onRemove}>
        <X />
      </IconButton>
    </div>
  );
}
