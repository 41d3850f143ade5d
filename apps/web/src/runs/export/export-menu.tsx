"use client";

import { Download, FileJson, FileText } from "lucide-react";
import { apiUrl } from "../../api/tab-workspace.ts";
import { Button } from "../../ui/button.tsx";
import { Menu, MenuItem } from "../../ui/menu.tsx";

const FORMATS = [
  { format: "markdown", name: "Markdown", Icon: FileText },
  { format: "json", name: "JSON", Icon: FileJson },
];

/** Links, so that the browser streams the file to disk and shows its progress. */
export function ExportItems({ of, id }: { of: "conversations" | "runs"; id: string }) {
  return FORMATS.map(({ format, name, Icon }) => (
    <MenuItem key={format} asChild>
      <a href={apiUrl(`/${of}/${encodeURIComponent(id)}/export`, { format })} download>
        <Icon /> Export as {name}
      </a>
    </MenuItem>
  ));
}

/** Exports the run with all its descendants. */
export function ExportMenu({ runId }: { runId: string }) {
  return (
    <Menu
      trigger={
        <Button size="sm">
          <Download className="size-3.5!" /> Export
        </Button>
      }
    >
      <ExportItems of="runs" id={runId} />
    </Menu>
  );
}
