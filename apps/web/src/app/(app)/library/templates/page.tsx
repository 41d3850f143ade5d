import { TemplatesPage } from "../../../../templates/templates-page.tsx";

export const metadata = { title: "Templates" };

export default function Page() {
  return <TemplatesPage />;
}
