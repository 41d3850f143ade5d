import clsx from "clsx";
import { CircleAlert, RotateCw, X } from "lucide-react";
import { IconButton } from "../../ui/button.tsx";
import { formatSize } from "../../ui/format.ts";
import { Spinner } from "../../ui/spinner.tsx";
import { FileIcon } from "../files/file-icon.tsx";
import { attachFiles, removeAttachment } from "./attach.ts";
import { type Attachment, type Draft, useDraftContent } from "./draft.ts";

export function AttachmentList({ draft }: { draft: Draft }) {
  const { attachments } = useDraftContent(draft);
  if (attachments.length === 0) return null;
  return (
    <ul aria-label="Attachments" className="flex max-h-32 flex-wrap gap-1.5 overflow-y-auto px-2.5 pt-2.5">
      {attachments.map((attachment) => (
        <Chip key={attachment.key} draft={draft} attachment={attachment} />
      ))}
    </ul>
  );
}

function Chip({ draft, attachment }: { draft: Draft; attachment: Attachment }) {
  const { name } = attachment;
  const source = attachment.status === "failed" ? attachment.source : undefined;
  return (
    <li
      aria-label={name}
      aria-busy={attachment.status === "uploading"}
      className={clsx(
        "flex max-w-full items-center gap-2 rounded-lg border py-0.5 pr-0.5 pl-2",
        attachment.status === "failed" ? "border-danger/25 bg-danger/5" : "bg-muted/60",
      )}
    >
      {attachment.status === "ready" && <FileIcon name={name} />}
      {attachment.status === "uploading" && <Spinner className="text-muted-foreground" />}
      {attachment.status === "failed" && <CircleAlert className="text-danger" />}
      <div className="flex min-w-0 flex-wrap items-baseline gap-x-2">
        <bdi className="max-w-52 truncate font-medium">{name}</bdi>
        {attachment.status === "failed" ? (
          <span role="alert" className="text-danger text-xs">
            {attachment.message}
          </span>
        ) : (
          <span className="text-muted-foreground text-xs tabular-nums">
            {attachment.status === "ready"
              ? formatSize(attachment.file.size)
              : `${Math.floor(attachment.fraction * 100)}%`}
          </span>
        )}
      </div>
      <div className="flex">
        {source && (
          <IconButton
            size="sm"
            label={`Upload ${name} again`}
            onClick={() => {
              removeAttachment(draft, attachment);
              attachFiles(draft, [source]);
            }}
          >
            <RotateCw className="size-3.5!" />
          </IconButton>
        )}
        <IconButton size="sm" label={`Remove ${name}`} onClick={() => removeAttachment(draft, attachment)}>
          <X className="size-3.5!" />
        </IconButton>
      </div>
    </li>
  );
}
