"use client";

import { ChainSection } from "../../chains/chain-section.tsx";
import { IntegrationsSection } from "../../integrations/editor/integrations-section.tsx";
import { KnowledgeSection } from "../../knowledge/knowledge-section.tsx";
import { SkillsSection } from "../../skills/skills-section.tsx";
import { PageBody } from "../../ui/page.tsx";
import { WebToolsSection } from "../../web-tools/web-tools-section.tsx";
import { SetUpChecks } from "../checks/set-up-checks.tsx";
import type { Draft } from "../draft/use-draft.ts";
import { Subagents } from "../subagents/subagents.tsx";
import { StartersSection } from "../test/starters-section.tsx";
import { AsSubagent } from "./as-subagent.tsx";
import { Basics } from "./basics.tsx";
import { Budget } from "./budget.tsx";
import { ModelRows } from "./model-settings.tsx";
import { Tools } from "./tools.tsx";
import { UsedBySection } from "./used-by.tsx";

export function SetUpTab({ draft, onShare }: { draft: Draft; onShare(): void }) {
  return (
    <PageBody>
      <Basics draft={draft} />
      {draft.agent.chain ? (
        <>
          <ChainSection draft={draft} />
          <SetUpChecks draft={draft} />
        </>
      ) : (
        <>
          <SetUpChecks draft={draft} />
          <ModelRows draft={draft} />
          <Subagents draft={draft} onReview={onShare} />
          <Tools draft={draft} />
          <WebToolsSection draft={draft} />
          <IntegrationsSection draft={draft} />
          <SkillsSection draft={draft} />
          <KnowledgeSection draft={draft} />
        </>
      )}
      <StartersSection draft={draft} />
      <AsSubagent draft={draft} />
      <Budget draft={draft} />
      <UsedBySection id={draft.agent.id} />
    </PageBody>
  );
}
