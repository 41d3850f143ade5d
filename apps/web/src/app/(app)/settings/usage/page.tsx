import { OwnUsagePage } from "../../../../usage/own-usage-page.tsx";

export const metadata = { title: "Your usage" };

export default function Page() {
  return <OwnUsagePage />;
}
