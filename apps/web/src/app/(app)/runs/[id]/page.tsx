import { RunScreen } from "../../../../runs/run-screen.tsx";

export const metadata = { title: "Run" };

export default async function RunPage({ params }: { params: Promise<{ id: string }> }) {
  const { id } = await params;
  return <RunScreen key={id} id={id} />;
}
