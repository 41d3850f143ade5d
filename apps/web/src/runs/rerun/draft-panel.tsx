import type { Agent, NewRerun } from "@retinue/contracts";
import { RotateCw } from "lucide-react";
import { useRouter, useSearchParams } from "next/navigation";
import { useEffect } from "react";
import { useDraft } from "../../agents/draft/use-draft.ts";
import { PublishOutcome, usePublish } from "../../agents/editor/publish.tsx";
import { PublishDialog } from "../../agents/editor/publish-dialog.tsx";
import { SaveProblems, SaveState } from "../../agents/editor/save-state.tsx";
import { InstructionsField } from "../../agents/instructions/instructions-field.tsx";
import { VersionBadge } from "../../agents/version-badge.tsx";
import { Button } from "../../ui/button.tsx";
import { Link } from "../../ui/link.tsx";
import { ErrorNotice } from "../../ui/notice.tsx";
import { useRerun } from "./use-rerun.ts";

type DraftPanelProps = {
  agent: Agent;
  /** The run to repeat, and the choices to keep. */
  runId: string;
  choices: NewRerun;
  /** Of the rerun on the page. */
  ranVersion: number;
  hasInstructions: boolean;
};

/** Mend, rerun and publish without leaving the comparison. */
export function DraftPanel({ agent: loaded, runId, choices, ranVersion, hasInstructions }: DraftPanelProps) {
  const draft = useDraft(loaded);
  const { agent, saver } = draft;
  const publish = usePublish(saver);
  const rerun = useRerun(runId, loaded);

  // The publish dialog opens the editor's tabs by naming them in the address.
  const router = useRouter();
  const tab = useSearchParams().get("tab");
  useEffect(() => {
    if (!tab) return;
    history.replaceState(null, "", location.pathname);
    router.push(`/agents/${agent.id}?${new URLSearchParams({ tab })}`);
  }, [tab, agent.id, router]);

  const changed = agent.hasUnpublishedChanges || draft.unsent;
  const untried = changed && (draft.unsent || -ranVersion !== draft.stored.revision);
  return (
    <aside
      aria-label={`Draft of ${agent.name}`}
      className="flex flex-col gap-3 rounded-lg border bg-sidebar p-3"
    >
      <div className="flex flex-wrap items-center gap-2">
        <h2 className="font-semibold">Draft</h2>
        <VersionBadge version={agent.version} changed={changed} />
        <span className="flex-1" />
        <SaveState draft={draft} />
      </div>
      <SaveProblems draft={draft} />
      {hasInstructions && !agent.chain ? (
        <InstructionsField draft={draft} />
      ) : (
        <p className="text-muted-foreground">
          {agent.chain
            ? "A chain has stages instead of instructions. Change them in the editor."
            : `A helper has the tools and model of ${agent.name}, and none of its instructions. Change its task with “Rerun with…”.`}
        </p>
      )}
      {untried && <p className="text-warning text-xs">The rerun shown did not run the draft as it is now.</p>}
      {rerun.error && <ErrorNotice error={rerun.error} />}
      <PublishOutcome publish={publish} live={agent.version} />
      <div className="flex flex-wrap items-center gap-2">
        <Button
          variant={untried ? "primary" : "secondary"}
          loading={rerun.isPending || rerun.isSuccess}
          onClick={() => rerun.mutate({ ...choices, draft: true })}
        >
          <RotateCw className="size-3.5!" /> Rerun the draft
        </Button>
        <Button
          variant={changed && !untried ? "primary" : "secondary"}
          disabled={!changed}
          loading={publish.open.isPending}
          onClick={publish.start}
        >
          Publish
        </Button>
        <Link href={`/agents/${agent.id}`} className="ml-auto text-link text-xs hover:underline">
          Open the editor
        </Link>
      </div>
      {publish.open.isSuccess && <PublishDialog draft={draft} publish={publish} />}
    </aside>
  );
}
