"use client";

import { useInfiniteQuery } from "@tanstack/react-query";
import { BookOpen, Lock, Plus, Upload } from "lucide-react";
import { useRouter } from "next/navigation";
import { useState } from "react";
import { queries } from "../api/client.ts";
import { PAGING } from "../api/paging.ts";
import { LibraryPage } from "../library/library-page.tsx";
import { PagedList } from "../people/paged-list.tsx";
import { useAddressState } from "../ui/address-state.ts";
import { Badge } from "../ui/badge.tsx";
import { Button } from "../ui/button.tsx";
import { EmptyState } from "../ui/empty-state.tsx";
import { Link } from "../ui/link.tsx";
import { SearchInput } from "../ui/search-input.tsx";
import { SkillLine } from "./skill-line.tsx";
import { UploadDialog } from "./upload-dialog.tsx";

export function SkillsPage() {
  const router = useRouter();
  const [search, setSearch] = useAddressState("search");
  const [uploading, setUploading] = useState(false);
  const list = useInfiniteQuery(
    queries.skills.list.infiniteOptions({
      input: (cursor: string | undefined) => ({ search, cursor }),
      ...PAGING,
    }),
  );
  const empty = (
    <EmptyState
      icon={<BookOpen />}
      title="No skills yet"
      description="Write down how a task is done, or upload a folder in the Agent Skills format. Then add it to an agent."
      action={
        <Button asChild>
          <Link href="/library/skills/new">Write the first</Link>
        </Button>
      }
    />
  );
  return (
    <LibraryPage
      title="Skills"
      description="Instructions and scripts that an agent reads when a task needs them."
      actions={
        <>
          <Button onClick={() => setUploading(true)}>
            <Upload /> Upload a skill
          </Button>
          <Button asChild variant="primary">
            <Link href="/library/skills/new">
              <Plus /> Write a skill
            </Link>
          </Button>
        </>
      }
    >
      <div className="flex flex-col gap-3">
        <SearchInput
          label="Search skills"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
        <PagedList label="Skills" list={list} search={search} empty={empty}>
          {(skill) => (
            <>
              <SkillLine skill={skill} linked />
              {skill.audience.restricted && (
                <Badge>
                  <Lock /> Restricted
                </Badge>
              )}
            </>
          )}
        </PagedList>
      </div>
      {uploading && (
        <UploadDialog
          onClose={() => setUploading(false)}
          onUploaded={({ id }) => router.push(`/library/skills/${id}`)}
        />
      )}
    </LibraryPage>
  );
}
