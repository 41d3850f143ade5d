"use client";

import { useInfiniteQuery } from "@tanstack/react-query";
import { Plus } from "lucide-react";
import { useState } from "react";
import type { Draft } from "../agents/draft/use-draft.ts";
import { queries } from "../api/client.ts";
import { PAGING } from "../api/paging.ts";
import { AttachedRow } from "../library/attached-row.tsx";
import { PagedList } from "../people/paged-list.tsx";
import { Button } from "../ui/button.tsx";
import { Dialog, DialogActions } from "../ui/dialog.tsx";
import { EmptyState } from "../ui/empty-state.tsx";
import { Notice } from "../ui/notice.tsx";
import { SearchInput } from "../ui/search-input.tsx";
import { Rows, Section } from "../ui/section.tsx";
import { CollectionDialog } from "./collection-dialog.tsx";
import { CollectionLine } from "./collection-line.tsx";
import { useCollection } from "./collection-page.tsx";
import { Documents } from "./documents.tsx";

export function KnowledgeSection({ draft }: { draft: Draft }) {
  const [dialog, setDialog] = useState<"pick" | "new">();
  const [openId, setOpenId] = useState<string>();
  const close = () => setDialog(undefined);
  const ids = draft.agent.knowledge.map(({ id }) => id);
  const set = (next: string[]) =>
    draft.saver.set(
      "knowledge",
      next.map((id) => ({ id })),
    );
  return (
    <Section
      title="Knowledge"
      description="Documents that it searches and cites, for anyone who may use it."
      action={
        <Button aria-label="Add a collection" onClick={() => setDialog("pick")}>
          <Plus /> Collection
        </Button>
      }
    >
      {ids.length > 0 && (
        <Rows>
          {ids.map((id) => (
            <Attached
              key={id}
              id={id}
              open={id === openId}
              onOpenChange={(open) => setOpenId(open ? id : undefined)}
              onRemove={() => set(ids.filter((other) => other !== id))}
            />
          ))}
        </Rows>
      )}
      {draft.errors.has("knowledge") && <Notice tone="danger">{draft.errors.get("knowledge")}</Notice>}
      {dialog === "pick" && (
        <Picker
          takenIds={ids}
          onPick={(id) => {
            set([...ids, id]);
            close();
          }}
          onNew={() => setDialog("new")}
          onClose={close}
        />
      )}
      {dialog === "new" && (
        <CollectionDialog
          onClose={close}
          onSaved={({ id }) => {
            set([...ids, id]);
            setOpenId(id);
          }}
        />
      )}
    </Section>
  );
}

type AttachedProps = { id: string; open: boolean; onOpenChange(open: boolean): void; onRemove(): void };

function Attached({ id, open, onOpenChange, onRemove }: AttachedProps) {
  const query = useCollection(id);
  return (
    <AttachedRow noun="collection" query={query} onRemove={onRemove}>
      {(data) => (
        <>
          <CollectionLine collection={data} linked />
          <Button size="sm" aria-label={`Documents of ${data.name}`} onClick={() => onOpenChange(true)}>
            Documents
          </Button>
          {open && (
            <Dialog open onOpenChange={onOpenChange} size="md" title={data.name}>
              <Documents collection={data} />
              <DialogActions>
                <Button onClick={() => onOpenChange(false)}>Done</Button>
              </DialogActions>
            </Dialog>
          )}
        </>
      )}
    </AttachedRow>
  );
}

type PickerProps = { takenIds: string[]; onPick(id: string): void; onNew(): void; onClose(): void };

function Picker({ takenIds, onPick, onNew, onClose }: PickerProps) {
  const [search, setSearch] = useState("");
  const list = useInfiniteQuery(
    queries.knowledge.list.infiniteOptions({
      input: (cursor: string | undefined) => ({ search, cursor }),
      ...PAGING,
    }),
  );
  const empty = (
    <EmptyState
      className="py-6!"
      title="The library has no collections yet"
      description="Create one, and upload its documents."
    />
  );
  return (
    <Dialog open onOpenChange={onClose} size="md" title="Add a collection">
      <SearchInput
        label="Search collections"
        value={search}
        onChange={({ target }) => setSearch(target.value)}
      />
      <div className="max-h-[50dvh] overflow-y-auto">
        <PagedList label="Collections in the library" list={list} search={search} empty={empty}>
          {(collection) => (
            <>
              <CollectionLine collection={collection} />
              {takenIds.includes(collection.id) ? (
                <span className="px-2.5 text-muted-foreground text-xs">Added</span>
              ) : (
                <Button size="sm" aria-label={`Add ${collection.name}`} onClick={() => onPick(collection.id)}>
                  Add
                </Button>
              )}
            </>
          )}
        </PagedList>
      </div>
      <DialogActions>
        <Button onClick={onNew}>
          <Plus /> New collection
        </Button>
      </DialogActions>
    </Dialog>
  );
}
