import { DeletedAgents } from "../../../../agents/versions/deleted-agents.tsx";

export const metadata = { title: "Recently deleted" };

export default function Page() {
  return <DeletedAgents />;
}
