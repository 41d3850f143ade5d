import { DashboardPage } from "../../../../usage/dashboard-page.tsx";

export const metadata = { title: "Dashboard" };

export default function Page() {
  return <DashboardPage />;
}
