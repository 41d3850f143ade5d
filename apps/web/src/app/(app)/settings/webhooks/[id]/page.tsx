import { WebhookPage } from "../../../../../webhooks/webhook-page.tsx";

export const metadata = { title: "Webhook" };

export default async function Page({ params }: { params: Promise<{ id: string }> }) {
  const { id } = await params;
  return <WebhookPage key={id} id={id} />;
}
