import { ModelsPage } from "../../../models/models-page.tsx";

export const metadata = { title: "Models" };

export default function Page() {
  return <ModelsPage />;
}
