import { Download } from "lucide-react";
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
      <a href={`/api/v1/admin/${of}/export?${queryOf(query)}`} download>
        <Download /> {children}
      </a>
    </Button>
  );
}
