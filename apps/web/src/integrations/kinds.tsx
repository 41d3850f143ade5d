import type { IntegrationKind, IntegrationSummary } from "@retinue/contracts";
import { Braces, type LucideIcon, Plug, SquareTerminal } from "lucide-react";
import { plural } from "../ui/format.ts";

export const KINDS: Record<IntegrationKind, { label: string; Icon: LucideIcon; noun: string }> = {
  mcp: { label: "MCP server", Icon: Plug, noun: "tool" },
  stdio: { label: "Local MCP server", Icon: SquareTerminal, noun: "tool" },
  http: { label: "HTTP actions", Icon: Braces, noun: "action" },
};

export function KindIcon({ kind }: { kind: IntegrationKind }) {
  const { Icon } = KINDS[kind];
  return (
    <span className="grid size-7 shrink-0 place-items-center rounded-md bg-hover text-muted-foreground">
      <Icon />
    </span>
  );
}

export function countTools({ kind, toolCount }: IntegrationSummary): string {
  return toolCount === 0 ? `No ${KINDS[kind].noun}s yet` : plural(toolCount, KINDS[kind].noun);
}
