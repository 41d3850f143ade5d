"use client";

import { EVERYONE, SKILL_MD } from "@retinue/contracts";
import { useMutation, useQueryClient } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { useState } from "react";
import { api, queries } from "../api/client.ts";
import { AudienceField } from "../library/audience-field.tsx";
import { LibraryPage } from "../library/library-page.tsx";
import { Button } from "../ui/button.tsx";
import { ErrorNotice } from "../ui/notice.tsx";
import { FilesEditor } from "./files-editor.tsx";
import { type Edits, useEdits, written } from "./use-edits.ts";

const BLANK: Edits = {
  revision: 0,
  files: [{ path: SKILL_MD, text: "---\nname: my-skill\ndescription: \n---\n\n# Steps\n\n1. " }],
};

export function NewSkillPage() {
  const router = useRouter();
  const queryClient = useQueryClient();
  const [edits, setEdits] = useEdits("new");
  const [audience, setAudience] = useState(EVERYONE);
  const create = useMutation({
    mutationFn: (sent: Edits) => api.skills.create({ files: written(sent), audience }),
    onSuccess({ id }) {
      setEdits(null);
      void queryClient.invalidateQueries({ queryKey: queries.skills.key() });
      router.replace(`/library/skills/${id}`);
    },
  });
  const saving = create.isPending || create.isSuccess;
  const shown = edits ?? create.variables ?? BLANK;
  return (
    <LibraryPage
      back={{ href: "/library/skills", label: "Skills" }}
      title="Write a skill"
      description="Agents see only its name and description until they read it, so say there what it does and when to use it."
    >
      <FilesEditor skill={null} edits={shown} onChange={setEdits} saving={saving} />
      <AudienceField value={audience} onChange={setAudience} />
      {create.error && <ErrorNotice error={create.error} />}
      <Button variant="primary" className="self-end" loading={saving} onClick={() => create.mutate(shown)}>
        Create skill
      </Button>
    </LibraryPage>
  );
}
