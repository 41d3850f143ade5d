"use client";

import type { Action, ActionChanges, Integration } from "@retinue/contracts";
import { useQuery } from "@tanstack/react-query";
import { Pencil, Plus, Trash2 } from "lucide-react";
import { useState } from "react";
import { api, queries } from "../../api/client.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { ConfirmDialog, Dialog } from "../../ui/dialog.tsx";
import { ErrorNotice } from "../../ui/notice.tsx";
import { Section } from "../../ui/section.tsx";
import { ToolList, ToolText, titleOf } from "../tool-list.tsx";
import { useRefreshIntegrations } from "../use-integrations.ts";
import { ActionForm } from "./action-form.tsx";
import { OpenApiImport } from "./openapi-import.tsx";

type Task = { to: "write"; action?: Action } | { to: "import" } | { to: "remove"; action: Action };

export function ActionsSection({ integration }: { integration: Integration }) {
  const { id, tools, canManage } = integration;
  const stored = useQuery(queries.actions.list.queryOptions({ input: { id }, enabled: canManage }));
  const refresh = useRefreshIntegrations();
  const [task, setTask] = useState<Task | null>(null);
  const close = () => setTask(null);

  async function change(changes: Partial<ActionChanges>) {
    await api.actions.change({ id, ...changes });
    await refresh();
    close();
  }

  return (
    <Section
      title="Actions"
      action={
        canManage && (
          <div className="flex gap-2">
            <Button size="sm" onClick={() => setTask({ to: "import" })}>
              Import OpenAPI
            </Button>
            <Button size="sm" onClick={() => setTask({ to: "write" })}>
              <Plus /> New action
            </Button>
          </div>
        )
      }
    >
      {stored.error && <ErrorNotice error={stored.error} onRetry={stored.refetch} />}
      {tools.length === 0 && (
        <p className="rounded-lg border border-dashed px-4 py-6 text-center text-muted-foreground">
          No actions yet.{" "}
          {canManage
            ? "Describe a request, or import an OpenAPI document."
            : "Its author or an admin can add some."}
        </p>
      )}
      <ToolList label="Actions" tools={tools}>
        {(tool) => {
          const action = stored.data?.items.find(({ name }) => name === tool.remoteName);
          return (
            <>
              <ToolText tool={tool} detail={action && `${action.method} ${action.path}`} />
              {action && (
                <>
                  <IconButton
                    size="sm"
                    label={`Edit ${titleOf(tool)}`}
                    onClick={() => setTask({ to: "write", action })}
                  >
                    <Pencil />
                  </IconButton>
                  <IconButton
                    size="sm"
                    label={`Remove ${titleOf(tool)}`}
                    onClick={() => setTask({ to: "remove", action })}
                  >
                    <Trash2 />
                  </IconButton>
                </>
              )}
            </>
          );
        }}
      </ToolList>
      {task?.to === "write" && (
        <Dialog open onOpenChange={close} size="md" title={task.action ? "Edit action" : "New action"}>
          <ActionForm
            action={task.action}
            onCancel={close}
            onSave={(action) => change({ remove: task.action ? [task.action.name] : [], add: [action] })}
          />
        </Dialog>
      )}
      {task?.to === "import" && (
        <Dialog open onOpenChange={close} size="md" title="Import an OpenAPI document">
          <OpenApiImport
            existing={tools.map((tool) => tool.remoteName)}
            submitLabel="Add"
            cancelLabel="Cancel"
            onCancel={close}
            onPicked={(add) => change({ remove: add.map(({ name }) => name), add })}
          />
        </Dialog>
      )}
      {task?.to === "remove" && (
        <ConfirmDialog
          open
          onOpenChange={close}
          title={`Remove ${task.action.title || task.action.name}?`}
          description="Agents that have this action lose it at once."
          confirmLabel="Remove"
          onConfirm={() => change({ remove: [task.action.name] })}
        />
      )}
    </Section>
  );
}
