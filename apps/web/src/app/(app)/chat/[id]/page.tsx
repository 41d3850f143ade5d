import { ChatScreen } from "../../../../chat/chat-screen.tsx";

// The chat sets the title itself, as it is renamed. Of two titles, whichever came last would win.
export const metadata = { title: null };

export default async function ChatPage({ params }: { params: Promise<{ id: string }> }) {
  const { id } = await params;
  return <ChatScreen key={id} id={id} />;
}
