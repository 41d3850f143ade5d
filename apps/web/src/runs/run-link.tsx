import { ChartGantt } from "lucide-react";
import { Button } from "../ui/button.tsx";
import { Link } from "../ui/link.tsx";

export function RunLink({ runId }: { runId: string }) {
  return (
    <Button asChild size="sm" variant="ghost">
      <Link href={`/runs/${runId}`}>
        <ChartGantt className="size-3.5!" /> See run
      </Link>
    </Button>
  );
}
