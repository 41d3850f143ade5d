import { WorkspacePage } from "../../../../admin/workspace-page.tsx";

export const metadata = { title: "Workspace" };

export default function Page() {
  return <WorkspacePage />;
}
