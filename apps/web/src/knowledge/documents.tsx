import type { Collection } from "@retinue/contracts";
import { useInfiniteQuery, useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import { queries } from "../api/client.ts";
import { PAGING } from "../api/paging.ts";
import { PagedList } from "../people/paged-list.tsx";
import { useAddressFilters } from "../ui/address-state.ts";
import { Button } from "../ui/button.tsx";
import { Notice } from "../ui/notice.tsx";
import { SearchInput } from "../ui/search-input.tsx";
import { Section } from "../ui/section.tsx";
import { POLL_MS, summaryOf } from "./collection-line.tsx";
import { DocumentRow } from "./document-row.tsx";
import { DropZone } from "./drop-zone.tsx";
import { useUploads } from "./use-uploads.ts";

export function Documents({ collection }: { collection: Collection }) {
  const { id, canChange, documents } = collection;
  const [{ file: search = "", show }, setFilters] = useAddressFilters("file", "show");
  const { uploads, add, dismiss } = useUploads(id);
  const onlyFailed = show === "failed" && documents.failed > 0;
  const busy = documents.pending > 0;
  const status = useQuery(
    queries.workspace.status.queryOptions({ enabled: busy, refetchInterval: 5 * POLL_MS }),
  );
  const list = useInfiniteQuery(
    queries.knowledge.documents.infiniteOptions({
      input: (cursor: string | undefined) => ({
        id,
        search,
        cursor,
        status: onlyFailed ? ("failed" as const) : undefined,
      }),
      ...PAGING,
      refetchInterval: busy && POLL_MS,
    }),
  );
  const { refetch } = list;
  // The last poll may have come just before the last document was done.
  useEffect(() => {
    if (!busy) void refetch();
  }, [busy, refetch]);
  const sending = uploads.filter(({ failure }) => !failure);
  const toggle = documents.failed > 0 && (
    <Button size="sm" onClick={() => setFilters({ show: onlyFailed ? "" : "failed" })}>
      {onlyFailed ? "Show all" : "Show failed"}
    </Button>
  );
  return (
    <Section title="Documents" description={summaryOf(collection)} action={toggle}>
      {canChange && <DropZone onFiles={add} />}
      {sending[0] && (
        <Notice>
          Uploading {sending[0].file.name}: {Math.floor(sending[0].fraction * 100)}%
          {sending.length > 1 && `, then ${sending.length - 1} more`}
        </Notice>
      )}
      {uploads.map(
        ({ key, file, replacesId, failure }) =>
          failure && (
            <Notice
              key={key}
              tone="danger"
              action={
                <div className="flex gap-2">
                  <Button
                    size="sm"
                    onClick={() => {
                      dismiss(key);
                      add([file], replacesId);
                    }}
                  >
                    Try again
                  </Button>
                  <Button size="sm" variant="ghost" onClick={() => dismiss(key)}>
                    Dismiss
                  </Button>
                </div>
              }
            >
              {file.name} was not uploaded. {failure}
            </Notice>
          ),
      )}
      {busy && status.data?.workers === 0 && (
        <Notice tone="warning">
          No worker is running, so documents wait. Ask the operator to start one.
        </Notice>
      )}
      {(documents.total > 10 || search) && (
        <SearchInput
          label="Find a file by name"
          value={search}
          onChange={({ target }) => setFilters({ file: target.value })}
        />
      )}
      <PagedList
        label="Documents"
        list={list}
        search={search}
        empty={!canChange && <Notice>Its author or an admin can add documents.</Notice>}
      >
        {(document) => (
          <DocumentRow
            document={document}
            canChange={canChange}
            onReplace={(files) => add(files, document.id)}
          />
        )}
      </PagedList>
    </Section>
  );
}
