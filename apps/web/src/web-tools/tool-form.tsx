"use client";

import type { WebToolName, WebToolPatch, WebToolTrial } from "@retinue/contracts";
import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { toast } from "sonner";
import type { z } from "zod";
import { api, queries } from "../api/client.ts";
import { Badge } from "../ui/badge.tsx";
import { Button } from "../ui/button.tsx";
import { ConfirmDialog } from "../ui/dialog.tsx";
import { type FieldErrors, Form, fieldErrors } from "../ui/form.tsx";
import { ErrorNotice, Notice } from "../ui/notice.tsx";
import { Section } from "../ui/section.tsx";

type ToolFormProps<Choice> = {
  tool: WebToolName;
  title: string;
  description: string;
  isStored: boolean;
  /** What is typed now. */
  typed: z.ZodSafeParseResult<Choice>;
  patchOf(choice: Choice | null): WebToolPatch;
  test(choice: Choice): Promise<WebToolTrial>;
  onStored?(): void;
  children(errors: FieldErrors): ReactNode;
};

/** One tool's settings, with Test, Save and Turn off. */
export function ToolForm<Choice>(props: ToolFormProps<Choice>) {
  const { tool, title, description, isStored, typed, patchOf, test, onStored, children } = props;
  const [showsErrors, setShowsErrors] = useState(false);
  const [confirming, setConfirming] = useState(false);
  const queryClient = useQueryClient();
  const ready = useQuery(queries.webTools.ready.queryOptions()).data?.ready.includes(tool);

  async function store(choice: Choice | null) {
    queryClient.setQueryData(
      queries.webTools.settings.queryKey(),
      await api.webTools.update(patchOf(choice)),
    );
    setShowsErrors(false);
    onStored?.();
    toast(`${title} was ${choice ? "saved" : "turned off"}.`);
    await queryClient.invalidateQueries({ queryKey: queries.webTools.ready.key() });
  }
  const save = useMutation({ mutationFn: store });
  const trial = useMutation({ mutationFn: test });

  function forget() {
    if (!save.isPending) save.reset();
    trial.reset();
  }
  function send(mutate: (choice: Choice) => void) {
    forget();
    setShowsErrors(true);
    if (typed.success) mutate(typed.data);
  }

  const error = save.error ?? trial.error;
  const refused = /^(address|apiKey|providerId|model): (.*)/s.exec(error?.message ?? "");
  const errors = refused?.[1]
    ? { [refused[1]]: refused[2] }
    : fieldErrors(showsErrors ? typed.error : undefined);
  const state = <Badge tone={ready ? "success" : "neutral"}>{ready ? "Set up" : "Not set up"}</Badge>;
  return (
    <Section title={title} description={description} action={ready !== undefined && state}>
      <Form onSubmit={() => send(save.mutate)} className="rounded-lg border bg-card p-4">
        <div className="flex flex-col gap-4" onChange={forget}>
          {children(errors)}
        </div>
        {error && !refused && <ErrorNotice error={error} />}
        {trial.data && <Notice tone={trial.data.ok ? "success" : "danger"}>{trial.data.message}</Notice>}
        <div className="flex justify-end gap-2">
          {isStored && (
            <Button variant="ghost" className="mr-auto -ml-3" onClick={() => setConfirming(true)}>
              Turn off
            </Button>
          )}
          <Button loading={trial.isPending} onClick={() => send(trial.mutate)}>
            Test
          </Button>
          <Button type="submit" variant="primary" loading={save.isPending}>
            Save
          </Button>
        </div>
      </Form>
      <ConfirmDialog
        open={confirming}
        onOpenChange={setConfirming}
        title={`Turn off ${title.toLowerCase()}?`}
        description="These settings are erased. Agents that have the tool run without it, and say so in the chat."
        confirmLabel="Turn off"
        onConfirm={() => store(null).then(forget)}
      />
    </Section>
  );
}
