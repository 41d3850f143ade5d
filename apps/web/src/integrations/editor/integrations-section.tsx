"use client";

import { type Integration, LIMITS } from "@retinue/contracts";
import { Plus } from "lucide-react";
import { useState } from "react";
import type { Draft } from "../../agents/draft/use-draft.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Notice } from "../../ui/notice.tsx";
import { Section } from "../../ui/section.tsx";
import { AddIntegrationDialog } from "../add/add-dialog.tsx";
import { AttachedCard } from "./attached-card.tsx";
import { IntegrationPicker } from "./integration-picker.tsx";
import { firstTools } from "./tool-choices.tsx";

export function IntegrationsSection({ draft }: { draft: Draft }) {
  const { saver, agent } = draft;
  const [dialog, setDialog] = useState<"pick" | "add" | null>(null);
  const [justAttachedId, setJustAttachedId] = useState<string>();
  const close = () => setDialog(null);
  const chosenCount = agent.integrations.flatMap(({ tools }) => tools).length;

  function attach({ id, tools }: Integration) {
    const others = saver.state.agent.integrations.filter((other) => other.id !== id);
    saver.set("integrations", [...others, { id, tools: firstTools(tools), connection: { use: "default" } }]);
    // Signing in may leave the page.
    void saver.flush();
    setJustAttachedId(id);
    close();
  }

  return (
    <Section
      title="Integrations"
      description="MCP servers and HTTP APIs that it can call."
      action={
        <Button aria-label="Attach an integration" onClick={() => setDialog("pick")}>
          <Plus /> Integration
        </Button>
      }
    >
      {agent.integrations.map((attached) => (
        <AttachedCard
          key={attached.id}
          draft={draft}
          attached={attached}
          isNew={attached.id === justAttachedId}
        />
      ))}
      {chosenCount > LIMITS.integrationTools && (
        <Notice tone="warning">
          {chosenCount} tools are chosen, and an agent gets only the first {LIMITS.integrationTools}. Choose
          fewer, or divide them among subagents.
        </Notice>
      )}
      {draft.errors.has("integrations") && (
        <Notice
          tone="danger"
          action={
            <Button size="sm" onClick={() => saver.set("integrations", agent.integrations)}>
              Keep them as they are
            </Button>
          }
        >
          {draft.errors.get("integrations")}
        </Notice>
      )}
      <Dialog open={dialog === "pick"} onOpenChange={close} title="Attach an integration">
        <IntegrationPicker
          attachedIds={agent.integrations.map(({ id }) => id)}
          onPick={attach}
          onAdd={() => setDialog("add")}
        />
      </Dialog>
      {dialog === "add" && <AddIntegrationDialog onClose={close} onAdded={attach} />}
    </Section>
  );
}
