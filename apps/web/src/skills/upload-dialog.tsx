import { EVERYONE, FileRef, RetinueError, SKILL_LIMITS, type Skill } from "@retinue/contracts";
import { useMutation, useQueryClient } from "@tanstack/react-query";
import { useState } from "react";
import { toast } from "sonner";
import { api, queries, requestError } from "../api/client.ts";
import { apiUrl } from "../api/tab-workspace.ts";
import { AudienceField } from "../library/audience-field.tsx";
import { Dialog, FormActions } from "../ui/dialog.tsx";
import { Field } from "../ui/field.tsx";
import { Form } from "../ui/form.tsx";
import { formatSize } from "../ui/format.ts";
import { Input } from "../ui/input.tsx";
import { ErrorNotice } from "../ui/notice.tsx";

const LIMIT = formatSize(SKILL_LIMITS.bytes);

async function store(file: unknown): Promise<string> {
  if (!(file instanceof File && file.name)) throw new RetinueError("invalid_input", "Choose a file first.");
  if (file.size > SKILL_LIMITS.bytes) throw new RetinueError("too_large", `A skill can be at most ${LIMIT}.`);
  const body = new FormData();
  body.set("file", file);
  const reply: unknown = await fetch(apiUrl("/files"), { method: "POST", body })
    .then((response) => response.json())
    .catch(() => null);
  const stored = FileRef.safeParse(reply);
  if (!stored.success) throw requestError(reply);
  return stored.data.id;
}

type UploadDialogProps = { replaces?: Skill; onUploaded(skill: Skill): void; onClose(): void };

export function UploadDialog({ replaces, onUploaded, onClose }: UploadDialogProps) {
  const queryClient = useQueryClient();
  const [audience, setAudience] = useState(EVERYONE);
  const upload = useMutation({
    async mutationFn(file: unknown) {
      const fileId = await store(file);
      return replaces
        ? api.skills.replace({ id: replaces.id, revision: replaces.revision, fileId })
        : api.skills.import({ fileId, audience });
    },
    onSuccess(skill) {
      for (const note of skill.notes)
        toast.warning(note, { duration: Number.POSITIVE_INFINITY, closeButton: true });
      onClose();
      onUploaded(skill);
    },
    onSettled: () => void queryClient.invalidateQueries({ queryKey: queries.skills.key() }),
  });
  return (
    <Dialog
      open
      onOpenChange={onClose}
      title={replaces ? `Replace ${replaces.name}` : "Upload a skill"}
      description={
        replaces &&
        "All its files are replaced, for every agent that has it. Runs under way keep the old ones."
      }
    >
      <Form onSubmit={({ file }) => upload.mutate(file)}>
        <Field
          label="File"
          hint={`A zip of the skill's folder, or its SKILL.md. Up to ${LIMIT} and ${SKILL_LIMITS.files} files.`}
        >
          <Input
            type="file"
            name="file"
            accept=".zip,.skill,.md,.txt"
            onChange={() => upload.reset()}
            className="file:mr-3 file:h-full file:font-medium"
          />
        </Field>
        {!replaces && <AudienceField value={audience} onChange={setAudience} />}
        {upload.error && <ErrorNotice error={upload.error} />}
        <FormActions onCancel={onClose} loading={upload.isPending}>
          {replaces ? "Replace" : "Upload"}
        </FormActions>
      </Form>
    </Dialog>
  );
}
