import type { Page } from "@retinue/contracts";
import { type InfiniteData, keepPreviousData, type UseInfiniteQueryResult } from "@tanstack/react-query";
import { Search } from "lucide-react";
import { useSearchParams } from "next/navigation";
import { type ReactNode, useState } from "react";
import { Button } from "../ui/button.tsx";
import { EmptyState } from "../ui/empty-state.tsx";
import { ErrorNotice } from "../ui/notice.tsx";
import { Skeleton } from "../ui/skeleton.tsx";

/** The options that every list's query shares. */
export const PAGING = {
  initialPageParam: undefined,
  getNextPageParam: (page: Page<unknown>) => page.nextCursor ?? undefined,
  placeholderData: keepPreviousData,
};

/** State that is kept in the address, so that a reload or a link comes back to it. */
export function useAddressState(name: string): [string, (value: string) => void] {
  const [value, setValue] = useState(useSearchParams().get(name) ?? "");
  function change(next: string) {
    setValue(next);
    const url = new URL(location.href);
    if (next) url.searchParams.set(name, next);
    else url.searchParams.delete(name);
    history.replaceState(null, "", url);
  }
  return [value, change];
}

type PagedListProps<Item> = {
  label: string;
  list: UseInfiniteQueryResult<InfiniteData<Page<Item>, unknown>>;
  search: string;
  /** Shown when there is nothing, and no search is the reason. */
  empty?: ReactNode;
  children(item: Item): ReactNode;
};

export function PagedList<Item extends { id: string }>({
  label,
  list,
  search,
  empty,
  children,
}: PagedListProps<Item>) {
  const items = list.data?.pages.flatMap((page) => page.items);
  const noMatch = (
    <EmptyState
      className="py-6!"
      icon={<Search />}
      title={`Nothing matches “${search}”`}
      description="Check the spelling, or search for less."
    />
  );
  return (
    <div className="flex flex-col gap-3">
      {list.error && <ErrorNotice error={list.error} onRetry={list.refetch} />}
      {list.isPending && <Skeleton className="h-28" />}
      {items?.length === 0 && !list.isPlaceholderData && (search.trim() ? noMatch : empty)}
      <ul aria-label={label} className="divide-y rounded-lg border bg-card empty:hidden">
        {items?.map((item) => (
          <li key={item.id} className="flex min-h-12 items-center gap-2 px-3 py-2">
            {children(item)}
          </li>
        ))}
      </ul>
      {list.hasNextPage && (
        <Button
          className="self-center"
          loading={list.isFetchingNextPage}
          onClick={() => list.fetchNextPage()}
        >
          Show more
        </Button>
      )}
    </div>
  );
}

export function RowText({
  title,
  badge,
  children,
}: {
  title: string;
  badge?: ReactNode;
  children: ReactNode;
}) {
  return (
    <div className="min-w-0 flex-1">
      <div className="flex items-center gap-2">
        <span className="truncate font-medium">{title}</span>
        {badge}
      </div>
      <p className="text-muted-foreground text-xs wrap-anywhere">{children}</p>
    </div>
  );
}
