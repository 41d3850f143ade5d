import { AllAgents } from "../../../../sharing/all-agents.tsx";

export const metadata = { title: "All agents" };

export default function Page() {
  return <AllAgents />;
}
