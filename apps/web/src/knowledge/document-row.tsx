import { type KnowledgeDocument, messageOf } from "@retinue/contracts";
import { useMutation } from "@tanstack/react-query";
import { FileUp, RotateCw, Trash2 } from "lucide-react";
import { useRef, useState } from "react";
import { toast } from "sonner";
import { api } from "../api/client.ts";
import { Badge } from "../ui/badge.tsx";
import { IconButton } from "../ui/button.tsx";
import { ConfirmDialog } from "../ui/dialog.tsx";
import { formatSize, plural } from "../ui/format.ts";
import { Spinner } from "../ui/spinner.tsx";
import { originalUrl } from "./original.tsx";
import { useRefreshKnowledge } from "./refresh.ts";

function Status({ document: { status, percent, notes } }: { document: KnowledgeDocument }) {
  if (status === "failed") return <Badge tone="danger">Failed</Badge>;
  if (status === "queued") return <Badge>Queued</Badge>;
  if (status === "ready")
    return notes.length > 0 ? (
      <Badge tone="warning">Ready, with notes</Badge>
    ) : (
      <Badge tone="success">Ready</Badge>
    );
  return (
    <Badge tone="accent">
      <Spinner /> {status === "reading" ? "Reading" : `Indexing ${percent}%`}
    </Badge>
  );
}

type Props = { document: KnowledgeDocument; canChange: boolean; onReplace(files: File[]): void };

export function DocumentRow({ document, canChange, onReplace }: Props) {
  const { id, name, size, status, reason, notes, passageCount } = document;
  const refresh = useRefreshKnowledge();
  const input = useRef<HTMLInputElement>(null);
  const [deleting, setDeleting] = useState(false);
  const retry = useMutation({
    mutationFn: () => api.knowledge.retryDocument({ id }),
    onError: (error) => toast.error(messageOf(error)),
    onSettled: refresh,
  });
  const searched =
    status === "ready" ? plural(passageCount, "passage") : "the earlier file is still searched";
  return (
    <>
      <div className="min-w-0 flex-1 text-xs wrap-anywhere">
        <div className="flex flex-wrap items-center gap-x-2">
          <a
            href={originalUrl(id)}
            target="_blank"
            rel="noopener"
            className="truncate rounded-sm font-medium text-sm hover:underline"
          >
            {name}
          </a>
          <Status document={document} />
        </div>
        <p className="text-muted-foreground">
          {formatSize(size)}
          {passageCount > 0 && ` · ${searched}`}
        </p>
        {reason && <p className="text-danger">{reason}</p>}
        {status === "ready" && notes.length > 0 && <p className="text-warning">{notes.join(" ")}</p>}
      </div>
      {canChange && (
        <div className="flex">
          {status === "failed" && (
            <IconButton size="sm" label={`Retry ${name}`} onClick={() => retry.mutate()}>
              <RotateCw />
            </IconButton>
          )}
          <IconButton size="sm" label={`Replace ${name}`} onClick={() => input.current?.click()}>
            <FileUp />
          </IconButton>
          <IconButton size="sm" label={`Delete ${name}`} onClick={() => setDeleting(true)}>
            <Trash2 />
          </IconButton>
          <input
            ref={input}
            type="file"
            hidden
            onChange={({ target }) => {
              onReplace([...(target.files ?? [])]);
              target.value = "";
            }}
          />
        </div>
      )}
      {deleting && (
        <ConfirmDialog
          open
          onOpenChange={setDeleting}
          title={`Delete ${name}?`}
          description="Agents no longer find it. Passages that chats already quote stay there."
          confirmLabel="Delete"
          onConfirm={() => api.knowledge.deleteDocument({ id }).finally(refresh)}
        />
      )}
    </>
  );
}
