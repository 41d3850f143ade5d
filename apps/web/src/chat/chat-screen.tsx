"use client";

import type { ConversationDetail } from "@retinue/contracts";
import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import clsx from "clsx";
import { MessageSquareOff, Square } from "lucide-react";
import Link from "next/link";
import { useSearchParams } from "next/navigation";
import { type ReactNode, useEffect, useMemo, useRef, useState } from "react";
import { toast } from "sonner";
import { api, hasCode, queries } from "../api/client.ts";
import { useMe } from "../api/me.ts";
import { Button } from "../ui/button.tsx";
import { EmptyState } from "../ui/empty-state.tsx";
import { ErrorNotice } from "../ui/notice.tsx";
import { Skeleton } from "../ui/skeleton.tsx";
import { Spinner } from "../ui/spinner.tsx";
import { ClosedNotice } from "./access/closed-notice.tsx";
import { ChatHeader, ChatUsage } from "./chat-header.tsx";
import { Announcer, SandboxNote, StallNotice } from "./chat-notices.tsx";
import { Composer } from "./composer/composer.tsx";
import { useDraft } from "./composer/draft.ts";
import { DropZone } from "./composer/drop-zone.tsx";
import { FilesPanel } from "./files/files-panel.tsx";
import { type Outgoing, sendMessage } from "./send-message.ts";
import { titleOf } from "./sidebar/conversation-menu.tsx";
import { ChatStore } from "./stream/chat-store.ts";
import { ChatContext, useChat, useChatStore } from "./stream/use-chat.ts";
import { ActivityPanel } from "./subagents/activity-panel.tsx";
import { Strips } from "./subagents/strips.tsx";
import { FollowingScroll, type ScrollHandle } from "./transcript/following-scroll.tsx";
import { Transcript } from "./transcript/transcript.tsx";
import { useViewer, ViewerContext } from "./viewer.ts";

const COLUMN = "mx-auto w-full max-w-3xl px-4 md:px-6";

/** What a message does while the chat's own agent waits on the person. */
const WAIT_PLACEHOLDERS = {
  question: "Answer the question",
  connection: "Connect above, or write to go on without it",
  approval: "Deny, and say what to do instead",
};

/** No event of the chat says that its agent is back. */
const CLOSED_POLL_MS = 5000;

export function ChatScreen({ id }: { id: string }) {
  const [store] = useState(() => new ChatStore(id));
  useEffect(() => store.follow(), [store]);
  return (
    <ChatContext value={store}>
      <TabTitle id={id} />
      <ChatOrAbsence />
    </ChatContext>
  );
}

function TabTitle({ id }: { id: string }) {
  const { data } = useQuery(queries.conversations.get.queryOptions({ input: { id } }));
  return <title>{`${data ? titleOf(data) : "Chat"} · Retinue`}</title>;
}

function ChatOrAbsence() {
  const { conversationId } = useChatStore();
  const chat = useQuery(
    queries.conversations.get.queryOptions({
      input: { id: conversationId },
      refetchInterval: ({ state }) => Boolean(state.data?.closedBecause) && CLOSED_POLL_MS,
    }),
  );
  const gone = useChat((_, { connection }) => connection === "gone");
  if (gone || hasCode(chat.error, "not_found")) {
    return (
      <EmptyState
        className="flex-1"
        icon={<MessageSquareOff />}
        title="This chat is not here"
        description="It was deleted, or it is private to someone else. If it is in another of your workspaces, switch to that one."
        action={
          <Button asChild variant="primary">
            <Link href="/">Start a new chat</Link>
          </Button>
        }
      />
    );
  }
  if (chat.data)
    return (
      <AsViewer chat={chat.data}>
        <Chat chat={chat.data} />
      </AsViewer>
    );
  return (
    <div className="grid flex-1 place-items-center p-4">
      {chat.error ? (
        <ErrorNotice error={chat.error} onRetry={chat.refetch} />
      ) : (
        <Spinner label="Loading the chat" className="text-muted-foreground" />
      )}
    </div>
  );
}

function AsViewer({
  chat: { person, closedBecause },
  children,
}: {
  chat: ConversationDetail;
  children: ReactNode;
}) {
  const owns = useMe().user.id === person.id;
  const viewer = useMemo(
    () => ({ owns, canSend: owns && closedBecause === null, person: owns ? "you" : person.name }),
    [owns, closedBecause, person.name],
  );
  return <ViewerContext value={viewer}>{children}</ViewerContext>;
}

function Chat({ chat }: { chat: ConversationDetail }) {
  const address = useSearchParams();
  const selectedId = address.get("run");
  const filesShown = selectedId === null && address.get("panel") === "files";
  const { canSend } = useViewer();
  const queryClient = useQueryClient();
  const draft = useDraft(chat.id);
  const scroll = useRef<ScrollHandle>(null);
  // History shows in one piece, so that old runs do not act out their past on screen.
  const [historyEnd] = useState(chat.lastEventId);
  const loaded = useChat((state) => state.lastEventId >= historyEnd);
  const rootWaitsFor = useChat(
    ({ waits, runs }) => waits.find((wait) => runs.get(wait.runId)?.parentRunId === null)?.kind,
  );
  const panelOpen = loaded && selectedId !== null;

  async function send(message: Outgoing) {
    try {
      return await sendMessage(chat.id, message);
    } catch (error) {
      // Its agent may have gone since the page loaded.
      void queryClient.invalidateQueries({ queryKey: queries.conversations.get.key() });
      throw error;
    }
  }

  return (
    <div className="relative flex min-h-0 flex-1">
      <div className={clsx("flex min-w-0 flex-1 flex-col", (panelOpen || filesShown) && "max-lg:invisible")}>
        <ChatHeader chat={chat} filesShown={filesShown} />
        {loaded ? (
          <FollowingScroll ref={scroll} label="Messages" className={clsx(COLUMN, "gap-5 py-6")}>
            <Transcript />
          </FollowingScroll>
        ) : (
          <div
            role="status"
            aria-label="Loading messages"
            className={clsx(COLUMN, "flex flex-1 flex-col gap-6 py-6")}
          >
            <Skeleton className="h-10 w-1/2 self-end" />
            <Skeleton className="h-24" />
          </div>
        )}
        <div className={clsx(COLUMN, "flex shrink-0 flex-col gap-2 pb-3 max-md:px-2 max-md:pb-2")}>
          <StallNotice />
          {loaded && <Strips selectedId={selectedId} />}
          {canSend ? (
            <>
              <Composer
                draft={draft}
                send={send}
                onSent={() => scroll.current?.scrollToEnd()}
                label="Message"
                placeholder={rootWaitsFor ? WAIT_PLACEHOLDERS[rootWaitsFor] : `Message ${chat.agentName}`}
                start={loaded && <ChatUsage />}
                end={loaded && <StopButton />}
              />
              <SandboxNote />
            </>
          ) : (
            <ClosedNotice chat={chat} stop={loaded && <StopButton />} />
          )}
        </div>
        {canSend && <DropZone draft={draft} />}
      </div>
      {panelOpen && <ActivityPanel runId={selectedId} />}
      {filesShown && <FilesPanel />}
      {loaded && <Announcer />}
    </div>
  );
}

function StopButton() {
  const { conversationId } = useChatStore();
  const busy = useChat((state) => state.liveIds.length > 0);
  const stop = useMutation({
    mutationFn: () => api.conversations.cancel({ id: conversationId }),
    onError: (error) => toast.error(error.message),
  });
  if (!busy) return null;
  return (
    <Button title="Stop every agent in this chat" loading={stop.isPending} onClick={() => stop.mutate()}>
      <Square className="size-3! fill-current" /> Stop
    </Button>
  );
}
