"use client";

import { Plus } from "lucide-react";
import { useState } from "react";
import type { Draft } from "../agents/draft/use-draft.ts";
import { Button } from "../ui/button.tsx";
import { Notice } from "../ui/notice.tsx";
import { PageBody } from "../ui/page.tsx";
import { Section } from "../ui/section.tsx";
import { NewTriggerDialog } from "./new-trigger.tsx";
import { TriggerList } from "./trigger-list.tsx";

export function TriggersTab({ draft: { agent } }: { draft: Draft }) {
  return (
    <PageBody>
      {agent.version === null ? (
        <Notice tone="warning">
          A trigger runs the published version, and there is none. Press Publish first.
        </Notice>
      ) : (
        agent.hasUnpublishedChanges && (
          <Notice>Triggers run version {agent.version}, without the changes in the draft.</Notice>
        )
      )}
      <AgentTriggers agent={agent} />
    </PageBody>
  );
}

export function AgentTriggers({ agent }: { agent: { id: string; version: number | null } }) {
  const [creating, setCreating] = useState(false);
  const create = agent.version === null ? undefined : () => setCreating(true);
  return (
    <Section
      title="Your triggers"
      description="They run as you. Other people have their own."
      action={
        <Button disabled={!create} onClick={create}>
          <Plus /> New trigger
        </Button>
      }
    >
      <TriggerList scope="mine" agentId={agent.id} onNew={create} />
      {creating && <NewTriggerDialog agentId={agent.id} onClose={() => setCreating(false)} />}
    </Section>
  );
}
