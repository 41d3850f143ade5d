import { X } from "lucide-react";
import { AgentIcon } from "../../ui/agent-icon.tsx";
import { IconButton } from "../../ui/button.tsx";
import { type Draft, useDraftContent } from "./draft.ts";
import type { Place } from "./place.ts";

type AddresseeProps = { draft: Draft; place: Place; onRemoved(): void };

/** Whom the message goes to, when that is not the chat's own agent. */
export function Addressee({ draft, place: { chat, waiting }, onRemoved }: AddresseeProps) {
  const { to } = useDraftContent(draft);
  const agent = to ?? (waiting?.agentId === chat?.agentId ? undefined : waiting);
  let note = "for this message only";
  if (waiting)
    note =
      to && to.id !== waiting.agentId
        ? `once you have responded to ${waiting.name}`
        : "which is waiting for you";
  return (
    <div aria-live="polite">
      {agent && (
        <fieldset aria-label="Addressee" className="flex min-w-0 items-center gap-2 px-2.5 pt-2.5">
          <span className="flex h-7 min-w-0 items-center gap-1.5 rounded-lg bg-link/10 pl-2 text-link">
            To <AgentIcon icon={agent.icon} size="sm" />
            <bdi className="truncate font-medium last:pr-2">{agent.name}</bdi>
            {to && (
              <IconButton
                size="sm"
                label={`Do not send to ${to.name}`}
                onClick={() => {
                  draft.change({ to: null });
                  onRemoved();
                }}
              >
                <X className="size-3.5!" />
              </IconButton>
            )}
          </span>
          <span className="shrink-[4] truncate text-muted-foreground text-xs">{note}</span>
        </fieldset>
      )}
    </div>
  );
}
