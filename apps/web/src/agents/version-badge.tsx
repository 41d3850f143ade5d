import { Badge } from "../ui/badge.tsx";

/** What is live, and whether the draft differs from it. */
export function VersionBadge({ version, changed }: { version: number | null; changed: boolean }) {
  if (version === null) return <Badge>Not published</Badge>;
  if (changed) return <Badge tone="warning">Unpublished changes · v{version} live</Badge>;
  return <Badge tone="success">v{version} live</Badge>;
}
