import { CallbackPage } from "../../../../connections/callback-page.tsx";

export const metadata = { title: "Connecting" };

export default function Page() {
  return <CallbackPage />;
}
