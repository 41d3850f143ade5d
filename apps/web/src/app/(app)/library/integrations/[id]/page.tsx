import { IntegrationPage } from "../../../../../integrations/page/integration-page.tsx";

export const metadata = { title: "Integration" };

export default async function Page({ params }: { params: Promise<{ id: string }> }) {
  return <IntegrationPage id={(await params).id} />;
}
