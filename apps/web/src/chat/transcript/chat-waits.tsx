import { Hand, MessageCircleQuestion } from "lucide-react";
import { Card } from "../../inbox/card.tsx";
import type { Wait } from "../../inbox/wait.ts";
import { WaitCards } from "../../inbox/wait-cards.tsx";
import { useChatStore } from "../stream/use-chat.ts";
import { useViewer } from "../viewer.ts";

/** Open approvals and questions. A reader sees what the chat waits for, and cannot settle it. */
export function ChatWaits({ waits }: { waits: readonly Wait[] }) {
  const { conversationId } = useChatStore();
  const { owns, person } = useViewer();
  if (owns) return <WaitCards conversationId={conversationId} waits={waits} />;
  return waits.map((wait) =>
    wait.kind === "approval" ? (
      <Card
        key={wait.callId}
        label={`Approval: ${wait.tool}`}
        icon={<Hand />}
        path={wait.path}
        title={`Needs ${person}’s approval to use ${wait.tool}`}
      />
    ) : (
      <Card
        key={wait.callId}
        label="Question"
        icon={<MessageCircleQuestion />}
        path={wait.path}
        title={wait.question}
      >
        <p className="text-muted-foreground">Waiting on {person}</p>
      </Card>
    ),
  );
}
