import { AcceptPage } from "../../../people/invitations/accept-page.tsx";

export const metadata = { title: "Invitation" };

export default function Page() {
  return <AcceptPage />;
}
