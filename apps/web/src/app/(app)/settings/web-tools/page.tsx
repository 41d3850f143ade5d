import { WebToolsPage } from "../../../../web-tools/web-tools-page.tsx";

export const metadata = { title: "Web tools" };

export default function Page() {
  return <WebToolsPage />;
}
