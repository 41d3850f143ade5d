import { BuilderPage } from "../../../../builder/builder-page.tsx";

export const metadata = { title: "Builder" };

export default function Page() {
  return <BuilderPage />;
}
