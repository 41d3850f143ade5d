import { ReferencePage } from "../../api-reference/reference-page.tsx";

export const metadata = { title: "API reference" };

export default function Page() {
  return <ReferencePage />;
}
