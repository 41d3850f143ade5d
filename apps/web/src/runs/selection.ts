import type { TracePlace } from "@retinue/contracts";
import { usePathname, useSearchParams } from "next/navigation";
import { useCallback, useEffect, useState } from "react";

/** A new object for each choice, even of the same place, so that choosing it again brings it back into sight. */
export type Selection = TracePlace;

function selectionIn(pathname: string, query: Pick<URLSearchParams, "get">): Selection {
  return { runId: pathname.split("/")[2] ?? "", stepId: query.get("step") };
}

/** The address is always the link to what is selected. It is replaced, so that Back leaves the page. */
export function useSelection(): [Selection, (runId: string, stepId?: string | null) => void] {
  const pathname = usePathname();
  const query = useSearchParams();
  const [selection, setSelection] = useState(() => selectionIn(pathname, query));
  // The router's report may be stale by the time it comes, so it is only the cue to read the address again.
  useEffect(() => {
    const read = selectionIn(location.pathname, new URLSearchParams(location.search));
    setSelection((held) => (held.runId === read.runId && held.stepId === read.stepId ? held : read));
  }, [pathname, query]);

  const select = useCallback((runId: string, stepId: string | null = null) => {
    setSelection({ runId, stepId });
    history.replaceState(
      null,
      "",
      `/runs/${runId}${stepId ? `?${new URLSearchParams({ step: stepId })}` : ""}`,
    );
  }, []);
  return [selection, select];
}
