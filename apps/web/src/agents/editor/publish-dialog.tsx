"use client";

import { VERSION_NOTE_CHARS } from "@retinue/contracts";
import { useState } from "react";
import { LastRoutingResult } from "../../routing/last-result.tsx";
import { Button } from "../../ui/button.tsx";
import { Dialog, DialogActions } from "../../ui/dialog.tsx";
import { Field } from "../../ui/field.tsx";
import { Form } from "../../ui/form.tsx";
import { Input } from "../../ui/input.tsx";
import { Notice } from "../../ui/notice.tsx";
import { SetUpChecks } from "../checks/set-up-checks.tsx";
import type { Draft } from "../draft/use-draft.ts";
import { VersionDiff } from "../versions/version-diff.tsx";
import type { Publish } from "./publish.tsx";

export function PublishDialog({ draft, publish }: { draft: Draft; publish: Publish }) {
  const { name, version: live } = draft.agent;
  const { send, close } = publish;
  const [note, setNote] = useState(publish.unusedNote);
  const leave = () => close(note);
  const submit = () => send.isPending || send.mutate(note);
  return (
    <Dialog
      open
      onOpenChange={leave}
      size="md"
      title={`Publish ${name}`}
      description="Chats and other agents use it from now on. Runs in progress finish on their version."
    >
      <Form onSubmit={submit}>
        <Field label="Note (optional)">
          <Input
            value={note}
            maxLength={VERSION_NOTE_CHARS}
            placeholder="What changed, and why"
            autoComplete="off"
            onChange={({ target }) => setNote(target.value)}
          />
        </Field>
      </Form>
      <div className="flex max-h-[50dvh] flex-col gap-4 overflow-y-auto *:shrink-0">
        <SetUpChecks draft={draft} onLeave={leave} />
        <LastRoutingResult draft={draft} onLeave={leave} />
        <section className="flex flex-col gap-2">
          <h3 className="font-medium">
            {live === null ? "What goes live" : `What changes from version ${live}`}
          </h3>
          <VersionDiff draft={draft} from={live} to="draft" />
        </section>
      </div>
      {send.error && <Notice tone="danger">Not published. {send.error.message}</Notice>}
      <DialogActions>
        <Button onClick={leave}>Cancel</Button>
        <Button variant="primary" loading={send.isPending} onClick={submit}>
          Publish
        </Button>
      </DialogActions>
    </Dialog>
  );
}
