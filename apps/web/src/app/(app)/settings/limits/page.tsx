import { LimitsPage } from "../../../../admin/limits-page.tsx";

export const metadata = { title: "Limits" };

export default function Page() {
  return <LimitsPage />;
}
