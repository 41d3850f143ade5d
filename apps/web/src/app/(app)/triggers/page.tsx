import { TriggersPage } from "../../../triggers/triggers-page.tsx";

export const metadata = { title: "Triggers" };

export default function Page() {
  return <TriggersPage />;
}
