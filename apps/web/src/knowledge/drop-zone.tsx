import { LIMITS } from "@retinue/contracts";
import clsx from "clsx";
import { type DragEvent, useRef, useState } from "react";
import { toast } from "sonner";
import { Button } from "../ui/button.tsx";
import { formatSize } from "../ui/format.ts";

export function DropZone({ onFiles }: { onFiles(files: File[]): void }) {
  const input = useRef<HTMLInputElement>(null);
  const [over, setOver] = useState(false);
  function drop(event: DragEvent) {
    event.preventDefault();
    setOver(false);
    const items = [...event.dataTransfer.items];
    const files = items.filter((item) => !item.webkitGetAsEntry()?.isDirectory);
    if (files.length < items.length) toast.error("Folders are not read. Open the folder and drop its files.");
    onFiles(files.flatMap((item) => item.getAsFile() ?? []));
  }
  return (
    <fieldset
      aria-label="Add documents"
      className={clsx(
        "flex min-w-0 flex-col items-center gap-2 rounded-lg border border-dashed px-4 py-5 text-center",
        over ? "border-link bg-link/5" : "border-input",
      )}
      onDragOver={(event) => {
        event.preventDefault();
        setOver(true);
      }}
      onDragLeave={() => setOver(false)}
      onDrop={drop}
    >
      <div className="flex items-center gap-2">
        Drop files here, or{" "}
        <Button size="sm" onClick={() => input.current?.click()}>
          Choose files
        </Button>
      </div>
      <p className="text-muted-foreground text-xs">
        PDF, DOCX, XLSX, PPTX, CSV, Markdown, HTML and text, up to {formatSize(LIMITS.uploadBytes)} each.
      </p>
      <input
        ref={input}
        type="file"
        multiple
        hidden
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          target.value = "";
        }}
      />
    </fieldset>
  );
}
