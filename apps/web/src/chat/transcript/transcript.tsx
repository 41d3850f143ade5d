import { memo } from "react";
import { WaitCards } from "../../inbox/wait-cards.tsx";
import { EmptyState } from "../../ui/empty-state.tsx";
import type { Turn } from "../state/chat-state.ts";
import { useChat, useChatStore } from "../stream/use-chat.ts";
import { useChatSync } from "../use-chat-sync.ts";
import { Answer } from "./answer.tsx";
import { PersonMessage } from "./person-message.tsx";

export const Transcript = memo(function Transcript() {
  const { conversationId } = useChatStore();
  const turns = useChat((state) => state.turns);
  const waits = useChat((state) => state.waits);
  useChatSync();
  const lastWritten = turns.findLast((turn) => turn.message !== null);
  return (
    <>
      {turns.length === 0 && <EmptyState title="No messages yet" description="Write the first one below." />}
      {turns.map((turn) => (
        <TurnView
          key={turn.runId}
          turn={turn}
          editable={turn === lastWritten}
          latest={turn === turns.at(-1)}
        />
      ))}
      <WaitCards conversationId={conversationId} waits={waits} />
    </>
  );
});

type TurnViewProps = { turn: Turn; editable: boolean; latest: boolean };

const TurnView = memo(function TurnView({ turn, editable, latest }: TurnViewProps) {
  return (
    <>
      {turn.message && <PersonMessage message={turn.message} editable={editable} />}
      <Answer turn={turn} latest={latest} />
    </>
  );
});
