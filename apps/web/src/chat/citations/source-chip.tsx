import type { Citation } from "@retinue/contracts";
import { citationLabel } from "@retinue/contracts";
import { FileText, Globe } from "lucide-react";
import { createContext, use, useState } from "react";
import { ChatContext } from "../stream/use-chat.ts";
import { PassageDialog } from "./passage-dialog.tsx";

const CHIP =
  "inline-flex items-center gap-1 rounded-md border bg-muted px-1.5 align-baseline font-normal text-muted-foreground text-xs leading-5";

/** Within a sentence a web page goes by its site, which is short and says whom to trust. */
export function SourceChip({ source, inline = false }: { source: Citation; inline?: boolean }) {
  const [open, setOpen] = useState(false);
  const { url = "" } = source;
  const Icon = url ? Globe : FileText;
  const site = inline && URL.canParse(url) && new URL(url).hostname.replace(/^www\./, "");
  return (
    <>
      <button
        type="button"
        aria-label={`Source: ${citationLabel(source)}`}
        title={citationLabel(source)}
        className={`${CHIP} ${inline ? "max-w-64" : "max-w-full"} hover:bg-hover hover:text-foreground`}
        onClick={() => setOpen(true)}
      >
        <Icon className="size-3! shrink-0 self-center" />
        <bdi className="truncate">{site || source.title}</bdi>
        {source.location && <bdi className="max-w-28 shrink-0 truncate border-s ps-1">{source.location}</bdi>}
      </button>
      {open && <PassageDialog source={source} onClose={() => setOpen(false)} />}
    </>
  );
}

/** What the text below may cite, where there is no open chat to ask. */
export const CitableSources = createContext<ReadonlyMap<string, Citation> | null>(null);

/** A tool's result is stored before any text can cite it, so an id that is not known by now was made up. */
export function CitedSource({ id }: { id: string }) {
  const source = (use(CitableSources) ?? use(ChatContext)?.state.sources)?.get(id);
  return (
    <span className="mx-0.5">
      {source ? (
        <SourceChip inline source={source} />
      ) : (
        <span className={`${CHIP} border-dashed`}>unknown source</span>
      )}
    </span>
  );
}
