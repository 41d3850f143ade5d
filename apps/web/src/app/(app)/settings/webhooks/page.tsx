import { WebhooksPage } from "../../../../webhooks/webhooks-page.tsx";

export const metadata = { title: "Webhooks" };

export default function Page() {
  return <WebhooksPage />;
}
