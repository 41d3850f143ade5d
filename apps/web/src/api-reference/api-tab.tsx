"use client";

import type { Draft } from "../agents/draft/use-draft.ts";
import { Notice } from "../ui/notice.tsx";
import { PageBody } from "../ui/page.tsx";
import { AgentSnippets } from "./agent-snippets.tsx";

export function ApiTab({ draft: { agent } }: { draft: Draft }) {
  return (
    <PageBody>
      {agent.version === null ? (
        <Notice tone="warning">
          This agent is not published. Press Publish, and this code can reach it.
        </Notice>
      ) : (
        agent.hasUnpublishedChanges && (
          <Notice>This code runs version {agent.version}, without the changes in the draft.</Notice>
        )
      )}
      <AgentSnippets agentId={agent.id} />
    </PageBody>
  );
}
