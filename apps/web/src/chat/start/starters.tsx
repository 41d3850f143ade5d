import { MessageSquare } from "lucide-react";

export function Starters({ starters, onPick }: { starters: readonly string[]; onPick(text: string): void }) {
  if (starters.length === 0) return null;
  return (
    <ul aria-label="Conversation starters" className="flex flex-col gap-1.5">
      {[...new Set(starters)].map((text) => (
        <li key={text}>
          <button
            type="button"
            onClick={() => onPick(text)}
            className="flex w-full items-start gap-2.5 rounded-xl border px-3.5 py-2 text-left transition-colors hover:bg-hover"
          >
            <MessageSquare className="mt-0.5 shrink-0 text-muted-foreground" />
            <span dir="auto" className="line-clamp-2 wrap-anywhere">
              {text}
            </span>
          </button>
        </li>
      ))}
    </ul>
  );
}
