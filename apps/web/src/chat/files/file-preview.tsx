import type { FileRef } from "@retinue/contracts";
import { useQuery } from "@tanstack/react-query";
import clsx from "clsx";
import { Download } from "lucide-react";
import { requestError } from "../../api/client.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { formatSize } from "../../ui/format.ts";
import { ErrorNotice } from "../../ui/notice.tsx";
import { Skeleton } from "../../ui/skeleton.tsx";
import { Markdown } from "../markdown/markdown.tsx";
import { downloadUrl, fileKind, imageUrl } from "./file-kind.ts";

export function FilePreview({ file, onClose }: { file: FileRef; onClose(): void }) {
  return (
    <Dialog open onOpenChange={onClose} size="lg" title={file.name} description={formatSize(file.size)}>
      {fileKind(file.name) === "image" ? (
        <img src={imageUrl(file)} alt={file.name} className="mx-auto max-h-[62dvh] rounded-md" />
      ) : (
        <Contents file={file} />
      )}
      <Button asChild className="self-end">
        <a href={downloadUrl(file)} download>
          <Download /> Download
        </a>
      </Button>
    </Dialog>
  );
}

async function loadPreview(file: FileRef, signal: AbortSignal) {
  const [{ readPreview }, response] = await Promise.all([
    import("./read-preview.ts"),
    fetch(downloadUrl(file), { signal }),
  ]).catch(() => Promise.reject(requestError(null)));
  if (!response.ok || !response.body) throw requestError(await response.json().catch(() => null));
  return readPreview(response.body, fileKind(file.name) === "table");
}

function Contents({ file }: { file: FileRef }) {
  const { data, error, refetch } = useQuery({
    queryKey: ["preview", file.id],
    queryFn: ({ signal }) => loadPreview(file, signal),
    staleTime: Number.POSITIVE_INFINITY,
  });
  if (error) return <ErrorNotice error={error} onRetry={refetch} />;
  if (!data) return <Skeleton className="h-48" />;
  if (("rows" in data ? data.rows : data.text).length === 0) {
    return <p className="text-muted-foreground">This file is empty.</p>;
  }
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard scrolls it. */}
      <section aria-label="Contents" tabIndex={0} className="max-h-[58dvh] overflow-auto rounded-lg border">
        {"rows" in data ? (
          <Table rows={data.rows} />
        ) : fileKind(file.name) === "markdown" ? (
          <Markdown text={data.text} className="p-4 text-base" />
        ) : (
          <pre className="whitespace-pre-wrap p-4 text-xs wrap-anywhere">{data.text}</pre>
        )}
      </section>
      {data.cut && (
        <p className="text-muted-foreground text-xs">
          This is the start of the file. Download it to see all.
        </p>
      )}
    </>
  );
}

const NUMBER = /^[-+(]?\p{Sc}?\s?\d[\d.,'\s]*(%|\p{Sc}|\))?$/u;

function Table({ rows }: { rows: string[][] }) {
  const [head = [], ...body] = rows;
  const columns = Array.from({ length: Math.max(...rows.map((row) => row.length)) }, (_, at) => ({
    at,
    align: body.every((row) => !row[at] || NUMBER.test(row[at])) ? "text-right" : "text-left",
  }));
  const cell = "max-w-96 truncate border-b px-3 py-1.5";
  return (
    <table className="-mb-px w-full border-separate border-spacing-0 tabular-nums">
      <thead className="sticky top-0 bg-muted">
        <tr>
          {columns.map(({ at, align }) => (
            <th key={at} scope="col" className={clsx(cell, align, "font-medium")}>
              {head[at]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {body.map((row, line) => (
          <tr key={line}>
            {columns.map(({ at, align }) => (
              <td key={at} title={row[at]} className={clsx(cell, align)}>
                {row[at]}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
