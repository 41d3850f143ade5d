import { type Connection, ConnectionName, type ConnectionPatch } from "@retinue/contracts";
import { useMutation } from "@tanstack/react-query";
import { Ellipsis, Pencil, RefreshCw, Star, Trash2, Users } from "lucide-react";
import { useState } from "react";
import { toast } from "sonner";
import { api } from "../api/client.ts";
import { Badge } from "../ui/badge.tsx";
import { Button, IconButton } from "../ui/button.tsx";
import { ConfirmDialog, Dialog, FormActions } from "../ui/dialog.tsx";
import { Field } from "../ui/field.tsx";
import { Form } from "../ui/form.tsx";
import { Input } from "../ui/input.tsx";
import { Menu, MenuItem, MenuSeparator } from "../ui/menu.tsx";
import { ErrorNotice, Notice } from "../ui/notice.tsx";
import { ConnectStatus } from "./connect-status.tsx";
import { useConnect, useRefreshConnections } from "./use-connect.tsx";

type RenameProps = { name: string; onClose(): void; onRename(name: string): Promise<unknown> };

function RenameDialog({ name, onClose, onRename }: RenameProps) {
  const [invalid, setInvalid] = useState<string>();
  const rename = useMutation({ mutationFn: onRename, onSuccess: onClose });
  return (
    <Dialog open onOpenChange={onClose} title="Rename the connection">
      <Form
        onSubmit={(values) => {
          const parsed = ConnectionName.safeParse(values.name);
          setInvalid(parsed.error?.issues[0]?.message);
          if (parsed.success) rename.mutate(parsed.data);
        }}
      >
        <Field label="Name" error={invalid}>
          <Input name="name" dir="auto" defaultValue={name} autoComplete="off" />
        </Field>
        {rename.error && <ErrorNotice error={rename.error} />}
        <FormActions onCancel={onClose} loading={rename.isPending}>
          Rename
        </FormActions>
      </Form>
    </Dialog>
  );
}

export function ConnectionRow({ connection }: { connection: Connection }) {
  const { id, name, integration, mine, shared, problem, lastUsedAt } = connection;
  const refresh = useRefreshConnections();
  const [dialog, setDialog] = useState<"rename" | "share" | "revoke" | null>(null);
  const close = () => setDialog(null);
  const patch = (changes: ConnectionPatch) => api.connections.update({ id, ...changes }).then(refresh);
  const change = useMutation({ mutationFn: patch });
  const test = useMutation({ mutationFn: () => api.connections.test({ id }), onSuccess: refresh });
  const connecting = useConnect(() => test.reset());
  const reconnect = () => connecting.connect({ integration, connectionId: id });
  const canReconnect = mine && integration.auth.type !== "none";
  const error = change.error ?? test.error;
  const used = lastUsedAt
    ? `Last used ${new Date(lastUsedAt).toLocaleDateString(undefined, { dateStyle: "medium" })}`
    : "Never used";

  async function revoke() {
    const { revokedAtServer } = await api.connections.revoke({ id });
    if (revokedAtServer) toast.success(`Revoked, at ${integration.name} too`);
    else toast.success(`Removed from Retinue. To end it at ${integration.name} too, revoke it there.`);
    await refresh();
  }

  return (
    <fieldset aria-label={`${integration.name}: ${name}`} className="flex min-w-0 flex-col gap-2">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
        <div className="min-w-0 grow basis-48">
          <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
            <bdi className="font-medium wrap-anywhere">{integration.name}</bdi>
            {connection.isDefault && <Badge tone="accent">Default</Badge>}
            {mine && shared && <Badge>Shared</Badge>}
            {problem && <Badge tone="warning">Needs reconnecting</Badge>}
          </div>
          <p className="text-muted-foreground text-xs wrap-anywhere">
            <bdi>{name}</bdi> · {!mine && `Shared by ${connection.owner.name} · `}
            {used}
          </p>
          {problem && <p className="text-warning text-xs">{problem}</p>}
        </div>
        <div className="flex items-center gap-1.5">
          {problem && canReconnect && (
            <Button size="sm" variant="primary" loading={connecting.phase === "starting"} onClick={reconnect}>
              Reconnect
            </Button>
          )}
          <Button size="sm" loading={test.isPending} onClick={() => test.mutate()}>
            Test
          </Button>
          {connection.canRevoke && (
            <Menu
              trigger={
                <IconButton size="sm" label="More">
                  <Ellipsis />
                </IconButton>
              }
            >
              {mine && (
                <>
                  <MenuItem onSelect={() => setDialog("rename")}>
                    <Pencil /> Rename
                  </MenuItem>
                  {!connection.isDefault && (
                    <MenuItem onSelect={() => change.mutate({ isDefault: true })}>
                      <Star /> Make default
                    </MenuItem>
                  )}
                  <MenuItem onSelect={() => (shared ? change.mutate({ shared: false }) : setDialog("share"))}>
                    <Users /> {shared ? "Stop sharing" : "Share"}
                  </MenuItem>
                  {canReconnect && (
                    <MenuItem onSelect={reconnect}>
                      <RefreshCw /> Reconnect
                    </MenuItem>
                  )}
                  <MenuSeparator />
                </>
              )}
              <MenuItem danger onSelect={() => setDialog("revoke")}>
                <Trash2 /> Revoke
              </MenuItem>
            </Menu>
          )}
        </div>
      </div>
      {test.data && <Notice tone={test.data.ok ? "success" : "danger"}>{test.data.message}</Notice>}
      {error && <ErrorNotice error={error} />}
      <ConnectStatus {...connecting} />
      {dialog === "rename" && (
        <RenameDialog name={name} onClose={close} onRename={(next) => patch({ name: next })} />
      )}
      <ConfirmDialog
        open={dialog === "share"}
        onOpenChange={close}
        title={`Share “${name}”?`}
        description={`Everyone who may use ${integration.name} can then act there as you, through any agent. They never see the secret.`}
        confirmLabel="Share"
        onConfirm={() => patch({ shared: true })}
      />
      <ConfirmDialog
        open={dialog === "revoke"}
        onOpenChange={close}
        title={`Revoke “${name}”?`}
        description={`Its secret is erased. Agents that are set to this connection cannot use ${integration.name} until they are given another.`}
        confirmLabel="Revoke"
        onConfirm={revoke}
      />
    </fieldset>
  );
}
