import type { Agent, AgentForUser, NewRerun, RerunSource } from "@retinue/contracts";
import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { queries } from "../../api/client.ts";
import { ModelSelect } from "../../models/model-select.tsx";
import { Dialog, FormActions } from "../../ui/dialog.tsx";
import { Field } from "../../ui/field.tsx";
import { Form } from "../../ui/form.tsx";
import { Textarea } from "../../ui/input.tsx";
import { ErrorNotice, Notice } from "../../ui/notice.tsx";
import { Segmented } from "../../ui/segmented.tsx";
import { Skeleton } from "../../ui/skeleton.tsx";
import { EarlierReruns } from "./earlier-reruns.tsx";
import { useRerun } from "./use-rerun.ts";

type RerunDialogProps = {
  runId: string;
  /** The choices of an earlier rerun, to start from. */
  initial?: Partial<NewRerun>;
  onClose(): void;
};

export function RerunDialog(props: RerunDialogProps) {
  const { runId, onClose } = props;
  const source = useQuery(queries.reruns.source.queryOptions({ input: { id: runId } }));
  const agent = useQuery(
    queries.agents.get.queryOptions({ input: { id: source.data?.agentId ?? "" }, enabled: source.isSuccess }),
  );
  const failed = [source, agent].find(({ error, data }) => error && !data);
  return (
    <Dialog
      open
      onOpenChange={onClose}
      size="md"
      title={source.data ? `Rerun ${source.data.name}` : "Rerun"}
      description="It gets the same task and files in a test chat of yours, and the original stays as it is. Its actions are real, and ask for approval as usual."
    >
      {source.data?.refusal ? (
        <Notice tone="warning">{source.data.refusal}</Notice>
      ) : failed ? (
        <ErrorNotice error={failed.error} onRetry={failed.refetch} />
      ) : source.data && agent.data ? (
        <Choices {...props} source={source.data} agent={agent.data} />
      ) : (
        <Skeleton className="h-56" />
      )}
      {source.data && <EarlierReruns earlier={source.data.earlier} onChoose={onClose} />}
    </Dialog>
  );
}

type ChoicesProps = RerunDialogProps & { source: RerunSource; agent: Agent | AgentForUser };

function Choices({ runId, initial, onClose, source, agent }: ChoicesProps) {
  const rerun = useRerun(runId, agent);
  const [choseDraft, setChoseDraft] = useState(initial?.draft);
  const [model, setModel] = useState(initial?.model ?? null);
  const [task, setTask] = useState(initial?.task ?? source.task);
  const [taskError, setTaskError] = useState<string>();
  const edits = agent.role !== "user";
  const draft = edits && (agent.version === null || (choseDraft ?? agent.hasUnpublishedChanges));
  const isChain = edits && draft ? agent.chain !== null : agent.isChain;
  const edited = task !== source.task;
  const busy = rerun.isPending || rerun.isSuccess;

  function submit() {
    const blank = edited && task.trim() === "";
    setTaskError(blank ? "Write a task." : undefined);
    if (blank || busy) return;
    rerun.mutate({ draft, model: (!isChain && model) || undefined, task: edited ? task : undefined });
  }

  return (
    <Form onSubmit={submit}>
      {edits && agent.version !== null ? (
        <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-1.5">
          <div>
            <p className="font-medium">Version</p>
            <p className="text-muted-foreground text-xs">
              {agent.hasUnpublishedChanges
                ? "The draft has unpublished changes."
                : "The draft is the same as what is live."}
            </p>
          </div>
          <Segmented
            label="Version"
            value={draft ? "draft" : "published"}
            onChange={(value) => setChoseDraft(value === "draft")}
            options={[
              { value: "published", label: `Published (v${agent.version})` },
              { value: "draft", label: "Draft" },
            ]}
          />
        </div>
      ) : (
        <p className="text-muted-foreground">
          {draft ? "It is not published, so its draft runs." : `Published version ${agent.version} runs.`}
        </p>
      )}
      {!isChain && (
        <Field inline label="Model">
          <ModelSelect value={model} onChange={setModel} noneLabel="The agent's own" />
        </Field>
      )}
      <Field label="Task" error={taskError}>
        <Textarea
          dir="auto"
          className="max-h-64 min-h-20"
          value={task}
          onChange={({ target }) => setTask(target.value)}
        />
      </Field>
      {rerun.error && <ErrorNotice error={rerun.error} />}
      <FormActions onCancel={onClose} loading={busy}>
        Rerun
      </FormActions>
    </Form>
  );
}
