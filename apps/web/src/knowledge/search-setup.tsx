import type { ModelRef } from "@retinue/contracts";
import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { api, queries } from "../api/client.ts";
import { useMe } from "../api/me.ts";
import { useProviders } from "../models/providers.ts";
import { Button } from "../ui/button.tsx";
import { Dialog, FormActions } from "../ui/dialog.tsx";
import { Field } from "../ui/field.tsx";
import { Form } from "../ui/form.tsx";
import { Input, Select } from "../ui/input.tsx";
import { ErrorNotice, Notice } from "../ui/notice.tsx";
import { Skeleton } from "../ui/skeleton.tsx";
import { POLL_MS } from "./collection-line.tsx";
import { useRefreshKnowledge } from "./refresh.ts";

/** Says whether search is full text or hybrid, and why. `awaiting` counts documents that lack embeddings. */
export function SearchSetup({ awaiting }: { awaiting: number }) {
  const isAdmin = useMe().role !== "member";
  const [choosing, setChoosing] = useState(false);
  const { data, error, refetch } = useQuery(
    queries.knowledge.setup.queryOptions({ refetchInterval: awaiting > 0 && 3 * POLL_MS }),
  );
  if (!data) return error ? <ErrorNotice error={error} onRetry={refetch} /> : <Skeleton className="h-10" />;
  const problem = awaiting > 0 && data.problem;
  const choose = isAdmin && (data.hasPgvector || data.embeddingModel) && (
    <Button size="sm" onClick={() => setChoosing(true)}>
      Embedding model
    </Button>
  );
  return (
    <>
      <Notice tone={problem ? "warning" : "info"} action={choose}>
        <strong className="font-medium">
          {data.mode === "hybrid" ? "Hybrid search, by words and meaning." : "Full-text search, by words."}
        </strong>{" "}
        {data.reason}
        {awaiting > 0 &&
          ` Indexing with ${data.embeddingModel?.name}: ${awaiting} to go. Those documents are found by their words meanwhile.`}
        {problem && ` ${problem} Retinue tries again each minute.`}
      </Notice>
      {choosing && <ModelDialog current={data.embeddingModel} onClose={() => setChoosing(false)} />}
    </>
  );
}

function ModelDialog({ current, onClose }: { current: ModelRef | null; onClose(): void }) {
  const refresh = useRefreshKnowledge();
  const providers = useProviders();
  const [chosenId, setChosenId] = useState(current?.providerId);
  const [name, setName] = useState(current?.name ?? "");
  const offered = providers.data?.filter(({ kind }) => kind !== "demo") ?? [];
  const providerId = offered.find(({ id }) => id === chosenId)?.id ?? "";
  const save = useMutation({
    mutationFn: () => api.knowledge.chooseModel({ embeddingModel: providerId ? { providerId, name } : null }),
    onSuccess: () => refresh().then(onClose),
  });
  return (
    <Dialog
      open
      onOpenChange={onClose}
      title="Embedding model"
      description="The text of every collection is sent to this provider, which may charge for it. A change indexes them all again; they stay searchable."
    >
      <Form onSubmit={() => save.mutate()}>
        <Field
          label="Provider"
          hint={providers.data && offered.length === 0 && "Connect one under Models first."}
        >
          <Select value={providerId} onChange={({ target }) => setChosenId(target.value)}>
            <option value="">None: full text only</option>
            {offered.map((provider) => (
              <option key={provider.id} value={provider.id}>
                {provider.name}
              </option>
            ))}
          </Select>
        </Field>
        {providerId && (
          <Field label="Model" hint="Such as text-embedding-3-small. It is tried before it is saved.">
            <Input value={name} onChange={({ target }) => setName(target.value)} />
          </Field>
        )}
        {(save.error ?? providers.error) && <ErrorNotice error={save.error ?? providers.error} />}
        <FormActions
          onCancel={onClose}
          loading={save.isPending}
          disabled={!providers.data || (providerId !== "" && !name.trim())}
        >
          Save
        </FormActions>
      </Form>
    </Dialog>
  );
}
