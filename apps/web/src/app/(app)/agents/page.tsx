import { AgentList } from "../../../agents/agent-list.tsx";

export const metadata = { title: "Agents" };

export default function Page() {
  return <AgentList />;
}
