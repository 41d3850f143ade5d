import { Download } from "lucide-react";
import { apiUrl } from "../api/tab-workspace.ts";
import { Button } from "./button.tsx";

type ExportLinkProps = {
  of: "usage" | "audit" | "workspace";
  query?: Record<string, string | undefined>;
  children: string;
};

/** A link, so that the browser streams the file to disk and shows its progress. */
export function ExportLink({ of, query = {}, children }: ExportLinkProps) {
  const chosen = Object.entries(query).flatMap(([name, value]) => (value ? [[name, value] as const] : []));
  return (
    <Button asChild>
      <a href={apiUrl(`/admin/${of}/export`, Object.fromEntries(chosen))} download>
        <Download /> {children}
      </a>
    </Button>
  );
}
