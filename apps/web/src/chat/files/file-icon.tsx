import { File, FileImage, FileSpreadsheet, FileText } from "lucide-react";
import { fileKind } from "./file-kind.ts";

const ICONS = { image: FileImage, table: FileSpreadsheet, markdown: FileText, text: FileText, other: File };

export function FileIcon({ name }: { name: string }) {
  const Icon = ICONS[fileKind(name)];
  return <Icon className="text-muted-foreground" />;
}
