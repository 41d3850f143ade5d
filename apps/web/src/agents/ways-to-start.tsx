import { Bot, LayoutGrid, type LucideIcon, Plus, Sparkles } from "lucide-react";
import type { ReactNode } from "react";
import { TryDemoButton } from "../first-visit/try-demo.tsx";
import { EmptyState } from "../ui/empty-state.tsx";
import { Link } from "../ui/link.tsx";

const WHOLE_CARD = "text-left font-medium after:absolute after:inset-0";

/** What the list of agents shows while there is none. */
export function WaysToStart({ onScratch }: { onScratch(): void }) {
  return (
    <div className="flex flex-col items-center gap-6">
      <EmptyState
        className="pb-0! max-sm:pt-2"
        icon={<Bot />}
        title="Build your first agent"
        description="A team is a few specialists, and a coordinator that hands them work. Shared agents appear here too."
      />
      <ul aria-label="Ways to start" className="grid w-full gap-3 sm:grid-cols-3">
        <Way Icon={Sparkles} hint="Say what you need, and review the agents that the builder drafts.">
          <Link href="/agents/builder" className={WHOLE_CARD}>
            Describe it in words
          </Link>
        </Way>
        <Way Icon={LayoutGrid} hint="Add a ready team for research, writing, finance, sales or data.">
          <Link href="/agents/gallery" className={WHOLE_CARD}>
            Pick from the gallery
          </Link>
        </Way>
        <Way Icon={Plus} hint="Name a blank agent, and write its instructions yourself.">
          <button type="button" className={WHOLE_CARD} onClick={onScratch}>
            Start from scratch
          </button>
        </Way>
      </ul>
      <TryDemoButton />
    </div>
  );
}

function Way({ Icon, hint, children }: { Icon: LucideIcon; hint: string; children: ReactNode }) {
  return (
    <li className="relative flex flex-col gap-1 rounded-lg border bg-card p-4 hover:bg-hover/50">
      <div className="flex items-center gap-2">
        <Icon className="text-link" />
        {children}
      </div>
      <p className="text-muted-foreground text-xs">{hint}</p>
    </li>
  );
}
