import type { FileRef } from "@retinue/contracts";
import clsx from "clsx";
import { Download } from "lucide-react";
import { useState } from "react";
import { Button } from "../../ui/button.tsx";
import { formatSize } from "../../ui/format.ts";
import { FileIcon } from "./file-icon.tsx";
import { downloadUrl, fileKind, imageUrl } from "./file-kind.ts";
import { FilePreview } from "./file-preview.tsx";

const SHOWN_AT_FIRST = 12;

type FileListProps = { files: readonly FileRef[]; shownAtFirst?: number; className?: string };

export function FileList({ files, shownAtFirst = SHOWN_AT_FIRST, className }: FileListProps) {
  const [previewed, setPreviewed] = useState<FileRef | null>(null);
  const [showsAll, setShowsAll] = useState(false);
  if (files.length === 0) return null;
  const shown = showsAll ? files : files.slice(0, shownAtFirst);
  return (
    <>
      <ul aria-label="Files" className={clsx("flex max-w-full flex-wrap items-end gap-2 text-sm", className)}>
        {shown.map((file) => (
          <FileCard key={`${file.id}/${file.name}`} file={file} onPreview={() => setPreviewed(file)} />
        ))}
        {shown.length < files.length && (
          <li className="self-center">
            <Button variant="ghost" size="sm" onClick={() => setShowsAll(true)}>
              Show {files.length - shown.length} more
            </Button>
          </li>
        )}
      </ul>
      {previewed && <FilePreview file={previewed} onClose={() => setPreviewed(null)} />}
    </>
  );
}

function FileCard({ file, onPreview }: { file: FileRef; onPreview(): void }) {
  const [brokenImage, setBrokenImage] = useState(false);
  const kind = brokenImage ? "other" : fileKind(file.name);
  const caption = (
    <span className="flex h-9 min-w-0 items-center gap-2 pr-10 pl-2.5">
      <FileIcon name={file.name} />
      <bdi title={file.name} className="truncate font-medium">
        {file.name}
      </bdi>
      <span className="shrink-0 text-muted-foreground text-xs">{formatSize(file.size)}</span>
    </span>
  );
  return (
    <li className="relative min-w-0 max-w-80 overflow-hidden rounded-lg border bg-card shadow-xs">
      {kind === "other" ? (
        caption
      ) : (
        <button
          type="button"
          aria-label={`Preview ${file.name}`}
          onClick={onPreview}
          className="block w-full rounded-lg -outline-offset-2! hover:bg-hover"
        >
          {kind === "image" && (
            <img
              src={imageUrl(file)}
              alt=""
              loading="lazy"
              onError={() => setBrokenImage(true)}
              className="h-40 w-full border-b bg-muted object-scale-down"
            />
          )}
          {caption}
        </button>
      )}
      <a
        href={downloadUrl(file)}
        download
        aria-label={`Download ${file.name}`}
        className="absolute right-1 bottom-1 grid size-7 place-items-center rounded-md text-muted-foreground hover:bg-hover hover:text-foreground"
      >
        <Download className="size-3.5!" />
      </a>
    </li>
  );
}
