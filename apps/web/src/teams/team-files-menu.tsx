import { Download, Ellipsis, Upload } from "lucide-react";
import { useState } from "react";
import { api } from "../api/client.ts";
import { IconButton } from "../ui/button.tsx";
import { Menu, MenuItem } from "../ui/menu.tsx";
import { ImportDialog } from "./import-dialog.tsx";
import { useExport } from "./use-export.ts";

export function TeamFilesMenu() {
  const [importing, setImporting] = useState(false);
  const exporting = useExport("agents", () => api.teams.export());
  return (
    <>
      <Menu
        align="start"
        trigger={
          <IconButton label="Import or export">
            <Ellipsis />
          </IconButton>
        }
      >
        <MenuItem onSelect={() => setImporting(true)}>
          <Upload /> Import…
        </MenuItem>
        <MenuItem disabled={exporting.isPending} onSelect={() => exporting.mutate()}>
          <Download /> Export all
        </MenuItem>
      </Menu>
      {importing && <ImportDialog onClose={() => setImporting(false)} />}
    </>
  );
}
