"use client";

import type { Action, Integration, NewIntegration } from "@retinue/contracts";
import { useRef, useState } from "react";
import { api } from "../../api/client.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { plural } from "../../ui/format.ts";
import { ActionForm } from "../actions/action-form.tsx";
import { OpenApiImport } from "../actions/openapi-import.tsx";
import { IntegrationForm, type IntegrationStart } from "../settings/integration-form.tsx";
import { useRefreshIntegrations } from "../use-integrations.ts";
import { StartingPoints } from "./starting-points.tsx";

const UNNAMED = { mcp: "an MCP server", stdio: "a local MCP server", http: "HTTP actions" };

type Step =
  | { at: "start" }
  | { at: "import" }
  | { at: "settings"; start: IntegrationStart; docsUrl?: string; servers?: string[]; actions?: Action[] }
  | { at: "first action"; integration: Integration };

type AddIntegrationDialogProps = { onClose(): void; onAdded(integration: Integration): void };

export function AddIntegrationDialog({ onClose, onAdded }: AddIntegrationDialogProps) {
  const [step, setStep] = useState<Step>({ at: "start" });
  const refresh = useRefreshIntegrations();
  // If an import's actions are refused, the next try must not make a second integration.
  const created = useRef<Integration>(null);
  const imported = step.at === "settings" ? step.actions : undefined;

  function finish(integration: Integration | null) {
    void refresh();
    onClose();
    if (integration) onAdded(integration);
  }

  async function addActions(id: string, add: Action[]) {
    await api.actions.change({ id, add });
    finish(await api.integrations.get({ id }));
  }

  async function create({ kind, ...fields }: NewIntegration) {
    const integration = await (created.current
      ? api.integrations.update({ id: created.current.id, ...fields })
      : api.integrations.create({ kind, ...fields }));
    created.current = integration;
    if (imported) await addActions(integration.id, imported);
    else if (kind === "http") setStep({ at: "first action", integration });
    else finish(integration);
  }

  const close = () => finish(created.current);
  const restart = () => (created.current ? close() : setStep({ at: "start" }));
  return (
    <Dialog open onOpenChange={close} size="md" {...headingOf(step)}>
      {step.at === "start" && (
        <StartingPoints
          onKind={(kind) => setStep({ at: "settings", start: { kind } })}
          onImport={() => setStep({ at: "import" })}
          onEntry={({ docsUrl, auth, ...entry }) =>
            setStep({ at: "settings", docsUrl, start: { kind: "mcp", ...entry, auth: auth ?? undefined } })
          }
        />
      )}
      {(step.at === "import" || imported) && (
        // Hidden and not removed, so that going back finds the document and the choice as they were.
        <div hidden={step.at !== "import"}>
          <OpenApiImport
            cancelLabel="Back"
            onCancel={restart}
            submitLabel="Continue with"
            onPicked={async (actions, { title, description, servers, auth }) => {
              const texts = { name: title.slice(0, 80), description: description.slice(0, 1000) };
              const start = { kind: "http" as const, ...texts, address: servers[0], auth };
              setStep({ at: "settings", start, servers, actions });
            }}
          />
        </div>
      )}
      {step.at === "settings" && (
        <IntegrationForm
          start={step.start}
          servers={step.servers}
          submitLabel={step.start.kind === "http" && !imported ? "Continue" : "Add"}
          cancelLabel="Back"
          onCancel={imported ? () => setStep({ at: "import" }) : restart}
          onSave={create}
        />
      )}
      {step.at === "first action" && (
        <ActionForm onCancel={close} onSave={(action) => addActions(step.integration.id, [action])} />
      )}
    </Dialog>
  );
}

function headingOf(step: Step) {
  if (step.at === "start") return { title: "Add an integration" };
  if (step.at === "import") return { title: "Import an OpenAPI document" };
  if (step.at === "first action") return { title: `The first action of ${step.integration.name}` };
  const { start, actions, docsUrl } = step;
  const what = actions ? plural(actions.length, "action") : start.name || UNNAMED[start.kind];
  return {
    title: `Add ${what}`,
    description: docsUrl && (
      <a href={docsUrl} target="_blank" rel="noreferrer" className="text-link hover:underline">
        Read its maker’s guide
      </a>
    ),
  };
}
