import { useQuery } from "@tanstack/react-query";
import { ExternalLink } from "lucide-react";
import { queries } from "../api/client.ts";
import { apiUrl } from "../api/tab-workspace.ts";
import { Button } from "../ui/button.tsx";

export function originalUrl(documentId: string, location?: string | null): string {
  const page = /^page (\d+)$/.exec(location ?? "")?.[1];
  return apiUrl(`/documents/${encodeURIComponent(documentId)}/content`) + (page ? `#page=${page}` : "");
}

/** Shows nothing if the document is gone, or the person is not in its collection's audience. */
export function OpenOriginal({ documentId, location }: { documentId: string; location?: string }) {
  const found = useQuery(queries.knowledge.document.queryOptions({ input: { id: documentId } }));
  if (!found.isSuccess) return null;
  return (
    <Button asChild>
      <a href={originalUrl(documentId, location)} target="_blank" rel="noopener">
        <ExternalLink /> Open file
      </a>
    </Button>
  );
}
