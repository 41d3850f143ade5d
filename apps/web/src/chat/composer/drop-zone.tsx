import { Paperclip } from "lucide-react";
import { useEffect, useState } from "react";
import { toast } from "sonner";
import { attachFiles } from "./attach.ts";
import type { Draft } from "./draft.ts";

/** Takes files dropped anywhere in the window: a near miss would otherwise leave the page for the file. */
export function DropZone({ draft }: { draft: Draft }) {
  const [dragging, setDragging] = useState(false);

  useEffect(() => {
    const listening = new AbortController();
    let depth = 0;
    function on(type: "dragenter" | "dragover" | "dragleave" | "drop", handle: (data: DataTransfer) => void) {
      const listener = (event: DragEvent) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        handle(event.dataTransfer);
        setDragging(depth > 0);
      };
      window.addEventListener(type, listener, { signal: listening.signal });
    }
    on("dragenter", () => depth++);
    on("dragleave", () => depth--);
    on("dragover", (data) => {
      data.dropEffect = "copy";
    });
    on("drop", ({ items }) => {
      depth = 0;
      const files = Array.from(items).flatMap((item) => {
        const entry = item.webkitGetAsEntry();
        if (!entry?.isDirectory) return item.getAsFile() ?? [];
        toast.error(`${entry.name} is a folder. Drop the files in it, or a zip of it.`);
        return [];
      });
      attachFiles(draft, files);
    });
    return () => listening.abort();
  }, [draft]);

  if (!dragging) return null;
  return (
    <div className="pointer-events-none absolute inset-2 z-20 flex animate-appear items-center justify-center gap-2 rounded-xl border-2 border-link border-dashed bg-background/90 font-medium text-base text-link">
      <Paperclip /> Drop files to attach them
    </div>
  );
}
