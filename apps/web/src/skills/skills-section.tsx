"use client";

import { useInfiniteQuery, useQuery } from "@tanstack/react-query";
import { Plus, Upload } from "lucide-react";
import { useState } from "react";
import type { Draft } from "../agents/draft/use-draft.ts";
import { queries } from "../api/client.ts";
import { PAGING } from "../api/paging.ts";
import { AttachedRow } from "../library/attached-row.tsx";
import { PagedList } from "../people/paged-list.tsx";
import { Button } from "../ui/button.tsx";
import { Dialog, DialogActions } from "../ui/dialog.tsx";
import { EmptyState } from "../ui/empty-state.tsx";
import { Link } from "../ui/link.tsx";
import { Notice } from "../ui/notice.tsx";
import { SearchInput } from "../ui/search-input.tsx";
import { Rows, Section } from "../ui/section.tsx";
import { SkillLine } from "./skill-line.tsx";
import { UploadDialog } from "./upload-dialog.tsx";

export function SkillsSection({ draft }: { draft: Draft }) {
  const [dialog, setDialog] = useState<"pick" | "upload">();
  const close = () => setDialog(undefined);
  const ids = draft.agent.skills.map(({ id }) => id);
  const set = (next: string[]) =>
    draft.saver.set(
      "skills",
      next.map((id) => ({ id })),
    );
  const add = ({ id }: { id: string }) => set([...ids, id]);
  return (
    <Section
      title="Skills"
      description="Instructions and scripts that it reads when a task needs them."
      action={
        <Button aria-label="Add a skill" onClick={() => setDialog("pick")}>
          <Plus /> Skill
        </Button>
      }
    >
      {ids.length > 0 && (
        <Rows>
          {ids.map((id) => (
            <AttachedSkill key={id} id={id} onRemove={() => set(ids.filter((other) => other !== id))} />
          ))}
        </Rows>
      )}
      {draft.errors.has("skills") && <Notice tone="danger">{draft.errors.get("skills")}</Notice>}
      {dialog === "pick" && (
        <SkillPicker takenIds={ids} onPick={add} onUpload={() => setDialog("upload")} onClose={close} />
      )}
      {dialog === "upload" && <UploadDialog onUploaded={add} onClose={close} />}
    </Section>
  );
}

function AttachedSkill({ id, onRemove }: { id: string; onRemove(): void }) {
  const query = useQuery(queries.skills.get.queryOptions({ input: { id } }));
  return (
    <AttachedRow noun="skill" query={query} onRemove={onRemove}>
      {(skill) => <SkillLine skill={skill} linked />}
    </AttachedRow>
  );
}

type SkillPickerProps = {
  takenIds: string[];
  onPick(skill: { id: string }): void;
  onUpload(): void;
  onClose(): void;
};

function SkillPicker({ takenIds, onPick, onUpload, onClose }: SkillPickerProps) {
  const [search, setSearch] = useState("");
  const list = useInfiniteQuery(
    queries.skills.list.infiniteOptions({
      input: (cursor: string | undefined) => ({ search, cursor }),
      ...PAGING,
    }),
  );
  const empty = (
    <EmptyState
      className="py-6!"
      title="The library has no skills yet"
      description="Upload one, or write one."
    />
  );
  return (
    <Dialog open onOpenChange={onClose} size="md" title="Add a skill">
      <SearchInput label="Search skills" value={search} onChange={({ target }) => setSearch(target.value)} />
      <div className="max-h-[50dvh] overflow-y-auto">
        <PagedList label="Skills in the library" list={list} search={search} empty={empty}>
          {(skill) => (
            <>
              <SkillLine skill={skill} />
              {takenIds.includes(skill.id) ? (
                <span className="px-2.5 text-muted-foreground text-xs">Added</span>
              ) : (
                <Button
                  size="sm"
                  aria-label={`Add ${skill.name}`}
                  onClick={() => {
                    onPick(skill);
                    onClose();
                  }}
                >
                  Add
                </Button>
              )}
            </>
          )}
        </PagedList>
      </div>
      <DialogActions>
        <Button asChild>
          <Link href="/library/skills/new">Write a skill</Link>
        </Button>
        <Button onClick={onUpload}>
          <Upload /> Upload a skill
        </Button>
      </DialogActions>
    </Dialog>
  );
}
