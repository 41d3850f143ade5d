import type { JsonObject } from "@retinue/contracts";
import { skipToken, useQuery } from "@tanstack/react-query";
import { useContext } from "react";
import { queries } from "../../api/client.ts";
import { PanelHost } from "../panel-host.ts";
import { useChatStore } from "../stream/use-chat.ts";
import { useViewer } from "../viewer.ts";

/** What the open chat's next message would be checked against. Null while that is unknown, too. */
export function useInputSchema(needed = true): JsonObject | null {
  const host = useContext(PanelHost);
  const { conversationId: id } = useChatStore();
  const { canSend } = useViewer();
  const chat = useQuery(
    queries.conversations.get.queryOptions({ input: { id }, refetchOnMount: false }),
  ).data;
  const opening = useQuery(
    queries.preview.opening.queryOptions({
      input:
        needed && chat && canSend && !host
          ? { id: chat.agentId, of: chat.draft ? "draft" : "live" }
          : skipToken,
    }),
  );
  return (host ?? opening.data)?.inputSchema ?? null;
}
