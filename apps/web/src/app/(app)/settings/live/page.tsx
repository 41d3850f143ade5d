import { LivePage } from "../../../../admin/live-page.tsx";

export const metadata = { title: "Live" };

export default function Page() {
  return <LivePage />;
}
