import { ComparisonPage } from "../../../../../runs/rerun/comparison-page.tsx";

export const metadata = { title: "Rerun" };

export default async function Page({ params }: { params: Promise<{ id: string }> }) {
  return <ComparisonPage runId={(await params).id} />;
}
