import { ChartGantt } from "lucide-react";
import Link from "next/link";
import { Button } from "../ui/button.tsx";

export function RunLink({ runId }: { runId: string }) {
  return (
    <Button asChild size="sm" variant="ghost">
      <Link href={`/runs/${runId}`} prefetch={false}>
        <ChartGantt className="size-3.5!" /> See run
      </Link>
    </Button>
  );
}
