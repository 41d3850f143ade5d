"use client";

import type { NewWebhook, WebhookWithSecret } from "@retinue/contracts";
import { useInfiniteQuery, useQueryClient } from "@tanstack/react-query";
import { ChevronRight, Plus, Webhook } from "lucide-react";
import { useRouter } from "next/navigation";
import { useState } from "react";
import { api, queries } from "../api/client.ts";
import { PAGING } from "../api/paging.ts";
import { PagedList, RowText } from "../people/paged-list.tsx";
import { ShownOnce } from "../people/shown-once.tsx";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { EmptyState } from "../ui/empty-state.tsx";
import { Link } from "../ui/link.tsx";
import { PageBody, PageHeader } from "../ui/page.tsx";
import { WebhookForm } from "./webhook-form.tsx";
import { filtersInWords, SECRET_HINT, WebhookState } from "./words.tsx";

export function WebhooksPage() {
  const [creating, setCreating] = useState(false);
  const list = useInfiniteQuery(
    queries.webhooks.list.infiniteOptions({ input: (cursor: string | undefined) => ({ cursor }), ...PAGING }),
  );
  const empty = (
    <EmptyState
      icon={<Webhook />}
      title="No webhooks yet"
      description="A webhook sends a signed request to a server of yours when a run ends or an approval is needed."
      action={<Button onClick={() => setCreating(true)}>Create a webhook</Button>}
    />
  );
  return (
    <>
      <PageHeader
        actions={
          <Button variant="primary" onClick={() => setCreating(true)}>
            <Plus /> New webhook
          </Button>
        }
      >
        <h1>Webhooks</h1>
      </PageHeader>
      <PageBody>
        <PagedList label="Webhooks" list={list} search="" empty={empty}>
          {(webhook) => (
            <Link
              href={`/settings/webhooks/${webhook.id}`}
              className="flex min-w-0 flex-1 items-center gap-2"
            >
              <RowText title={webhook.name} badge={<WebhookState webhook={webhook} />}>
                {new URL(webhook.url).host} · {filtersInWords(webhook)}
              </RowText>
              <ChevronRight className="text-muted-foreground" />
            </Link>
          )}
        </PagedList>
      </PageBody>
      <Dialog open={creating} onOpenChange={setCreating} title="New webhook">
        <Creation onCancel={() => setCreating(false)} />
      </Dialog>
    </>
  );
}

function Creation({ onCancel }: { onCancel(): void }) {
  const router = useRouter();
  const queryClient = useQueryClient();
  const [created, setCreated] = useState<WebhookWithSecret>();
  async function create(settings: NewWebhook) {
    setCreated(await api.webhooks.create(settings));
    await queryClient.invalidateQueries({ queryKey: queries.webhooks.key() });
  }
  if (!created) return <WebhookForm onSave={create} onCancel={onCancel} />;
  return (
    <ShownOnce
      label="Signing secret"
      secret={created.secret}
      hint={SECRET_HINT}
      onDone={() => router.push(`/settings/webhooks/${created.id}`)}
    />
  );
}
