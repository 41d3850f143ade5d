import { TiersPage } from "../../../operator/tiers/tiers-page.tsx";

export const metadata = { title: "Tiers" };

export default function Page() {
  return <TiersPage />;
}
