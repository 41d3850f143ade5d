import { IntegrationList } from "../../../../integrations/integration-list.tsx";

export const metadata = { title: "Integrations" };

export default function Page() {
  return <IntegrationList />;
}
