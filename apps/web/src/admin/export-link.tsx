import { Download } from "lucide-react";
import { apiUrl } from "../api/tab-workspace.ts";
import { Button } from "../ui/button.tsx";
import { queryOf } from "./use-filters.ts";

type ExportLinkProps = {
  of: "usage" | "audit" | "workspace";
  query?: Record<string, string | undefined>;
  children: string;
};

/** A link, so that the browser streams the file to disk and shows its progress. */
export function ExportLink({ of, query = {}, children }: ExportLinkProps) {
  return (
    <Button asChild>
      <a href={apiUrl(`/admin/${of}/export`, Object.fromEntries(queryOf(query)))} download>
        <Download /> {children}
      </a>
    </Button>
  );
}
