import { WorkersPage } from "../../../operator/workers-page.tsx";

export const metadata = { title: "Workers" };

export default function Page() {
  return <WorkersPage />;
}
