"use client";

import type { ModelInfo, Provider } from "@retinue/contracts";
import { Pencil, Trash2 } from "lucide-react";
import { useState } from "react";
import { api } from "../api/client.ts";
import { useMe } from "../api/me.ts";
import { Badge } from "../ui/badge.tsx";
import { Button, IconButton } from "../ui/button.tsx";
import { ConfirmDialog, Dialog } from "../ui/dialog.tsx";
import { formatNumber } from "../ui/number-text.ts";
import { Rows } from "../ui/section.tsx";
import { ModelForm } from "./model-form.tsx";
import { ProviderForm } from "./provider-form.tsx";
import { useRefreshModels } from "./providers.ts";

export function ProviderCard({ provider }: { provider: Provider }) {
  const [dialog, setDialog] = useState<"edit" | "remove" | null>(null);
  const refresh = useRefreshModels();
  const { role, user } = useMe();
  const manages = role !== "member";
  const isDemo = provider.kind === "demo";
  const close = () => setDialog(null);
  return (
    <section aria-label={provider.name}>
      <Rows>
        <div className="flex items-center gap-2">
          <div className="min-w-0 flex-1">
            <div className="flex flex-wrap items-center gap-x-2">
              <h3 className="truncate font-semibold">{provider.name}</h3>
              {provider.fromEnvironment && <Badge>From the environment</Badge>}
            </div>
            <p className="text-muted-foreground text-xs wrap-anywhere">
              {isDemo
                ? "Not a real model: its words are scripted for the demo's finance team."
                : manages && `${provider.baseUrl} · ${provider.hasKey ? "Key stored" : "No key"}`}
            </p>
            {manages && provider.fromEnvironment && (
              <p className="text-muted-foreground text-xs">
                {user.operator
                  ? "You are the operator, so the models and prices that you set here hold in every workspace."
                  : "It runs on the operator’s key, so only they add models and set prices."}
              </p>
            )}
          </div>
          {manages && !isDemo && (
            <Button size="sm" onClick={() => setDialog("edit")}>
              {provider.fromEnvironment ? "Choose models" : "Edit"}
            </Button>
          )}
          {manages && !provider.fromEnvironment && (
            <IconButton size="sm" label={`Remove ${provider.name}`} onClick={() => setDialog("remove")}>
              <Trash2 />
            </IconButton>
          )}
        </div>
        {!isDemo &&
          provider.models.map((model) => <ModelRow key={model.name} provider={provider} model={model} />)}
      </Rows>
      <Dialog open={dialog === "edit"} onOpenChange={close} size="md" title={`Edit ${provider.name}`}>
        <ProviderForm provider={provider} onSaved={close} />
      </Dialog>
      <ConfirmDialog
        open={dialog === "remove"}
        onOpenChange={close}
        title={`Remove ${provider.name}?`}
        description="Agents that run on its models cannot answer until you give them another model."
        confirmLabel="Remove provider"
        onConfirm={() => api.providers.delete({ id: provider.id }).then(refresh)}
      />
    </section>
  );
}

const dollars = new Intl.NumberFormat("en", { style: "currency", currency: "USD", maximumFractionDigits: 6 })
  .format;

function facts({ price, contextTokens, vision }: ModelInfo): string {
  return [
    price ? `${dollars(price.input)} in, ${dollars(price.output)} out per million tokens` : "No price set",
    contextTokens !== null && `Context ${formatNumber(contextTokens)}`,
    vision !== null && (vision ? "Sees images" : "Text only"),
  ]
    .filter(Boolean)
    .join(" · ");
}

function ModelRow({ provider, model }: { provider: Provider; model: ModelInfo }) {
  const { role, user, workspace } = useMe();
  const { defaultModel } = workspace;
  const editable = role !== "member" && (user.operator || !provider.fromEnvironment);
  const [editing, setEditing] = useState(false);
  return (
    <div className="flex items-center gap-2 py-2!">
      <div className="flex min-w-0 flex-1 flex-wrap items-center justify-between gap-x-4">
        <div className="flex min-w-0 items-center gap-2">
          <span className="truncate">{model.name}</span>
          {defaultModel?.providerId === provider.id && defaultModel.name === model.name && (
            <Badge tone="accent">Default</Badge>
          )}
        </div>
        <span className="text-muted-foreground text-xs max-sm:w-full">{facts(model)}</span>
      </div>
      {editable && (
        <IconButton size="sm" label={`Edit ${model.name}`} onClick={() => setEditing(true)}>
          <Pencil className="size-3.5" />
        </IconButton>
      )}
      <Dialog open={editing} onOpenChange={setEditing} title={model.name}>
        <ModelForm provider={provider} model={model} onDone={() => setEditing(false)} />
      </Dialog>
    </div>
  );
}
