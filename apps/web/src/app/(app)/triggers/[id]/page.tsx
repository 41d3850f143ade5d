import { TriggerPage } from "../../../../triggers/page/trigger-page.tsx";

export const metadata = { title: "Trigger" };

export default async function Page({ params }: { params: Promise<{ id: string }> }) {
  return <TriggerPage id={(await params).id} />;
}
