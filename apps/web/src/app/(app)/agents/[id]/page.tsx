import { AgentEditor } from "../../../../agents/editor/agent-editor.tsx";

export const metadata = { title: "Agent" };

export default async function Page({ params }: { params: Promise<{ id: string }> }) {
  return <AgentEditor id={(await params).id} />;
}
