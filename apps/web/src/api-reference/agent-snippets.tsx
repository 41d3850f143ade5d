"use client";

import { BookOpen, Plus } from "lucide-react";
import { useState } from "react";
import { useSignInOptions } from "../account/sign-in-options.ts";
import { useMe } from "../api/me.ts";
import { NewKeyForm } from "../people/keys/new-key-form.tsx";
import { useAddressState } from "../ui/address-state.ts";
import { Button } from "../ui/button.tsx";
import { CodeBlock } from "../ui/code-block.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Link } from "../ui/link.tsx";
import { ErrorNotice } from "../ui/notice.tsx";
import { Section } from "../ui/section.tsx";
import { Segmented } from "../ui/segmented.tsx";
import { Skeleton } from "../ui/skeleton.tsx";
import { Prose } from "./fields.tsx";
import { KEY_VARIABLE, LANGUAGES } from "./snippets.ts";

export function AgentSnippets({ agentId }: { agentId: string }) {
  const workspaceId = useMe().workspace.id;
  const { data, error, refetch } = useSignInOptions();
  const [chosen, choose] = useAddressState("language");
  const [creating, setCreating] = useState(false);
  const language = LANGUAGES.find(({ value }) => value === chosen) ?? LANGUAGES[0];

  return (
    <>
      <Section
        title="Get a key"
        description="A key of yours reaches this agent. A service key does once the agent is shared with it."
        action={
          <Button onClick={() => setCreating(true)}>
            <Plus /> New key
          </Button>
        }
      >
        <CodeBlock label="environment variable" text={`export ${KEY_VARIABLE}=rtn_your_key`} />
      </Section>
      <Section
        title="Chat from code"
        description="This starts a chat, sends a message, waits until all work is done and prints the answer."
      >
        <div className="flex flex-wrap items-center justify-between gap-2">
          <Segmented label="Language" value={language.value} options={LANGUAGES} onChange={choose} />
          <Button asChild size="sm" variant="ghost">
            <Link href="/api-reference">
              <BookOpen className="size-3.5" /> API reference
            </Link>
          </Button>
        </div>
        <p className="text-muted-foreground">
          <Prose text={language.howToRun} />
        </p>
        {data && (
          <CodeBlock
            label={`Code for ${language.label}`}
            text={language.write({ publicUrl: data.publicUrl, workspaceId, agentId })}
          />
        )}
        {!data && (error ? <ErrorNotice error={error} onRetry={refetch} /> : <Skeleton className="h-96" />)}
      </Section>
      {data && (
        <Section
          title="Chat from another app"
          description="Any OpenAI or MCP client can use this agent, with the same key as its bearer token."
        >
          <CodeBlock wraps label="OpenAI base URL" text={`${data.publicUrl}/api/openai/v1`} />
          <CodeBlock wraps label="OpenAI model" text={agentId} />
          <CodeBlock wraps label="MCP server" text={`${data.publicUrl}/api/mcp`} />
        </Section>
      )}
      <Dialog open={creating} onOpenChange={setCreating} title="New API key">
        <NewKeyForm onClose={() => setCreating(false)} />
      </Dialog>
    </>
  );
}
