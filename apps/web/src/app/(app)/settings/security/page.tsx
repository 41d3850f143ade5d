import { SecurityPage } from "../../../../account/security-page.tsx";

export const metadata = { title: "Security" };

export default function Page() {
  return <SecurityPage />;
}
