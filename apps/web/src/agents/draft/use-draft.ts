import type { Agent } from "@retinue/contracts";
import { useQueryClient } from "@tanstack/react-query";
import { useEffect, useState, useSyncExternalStore } from "react";
import { toast } from "sonner";
import type { DraftSaver, DraftState } from "./draft-saver.ts";
import { listFields } from "./fields.ts";
import { saverFor } from "./open-drafts.ts";

export type Draft = DraftState & { saver: DraftSaver };

export function useDraft(loaded: Agent): Draft {
  const queryClient = useQueryClient();
  const [saver] = useState(() => saverFor(loaded, queryClient));
  const state = useSyncExternalStore(saver.subscribe, () => saver.state);

  useEffect(() => saver.receive(loaded), [saver, loaded]);
  useEffect(() => {
    const flush = () => void saver.flush();
    document.addEventListener("visibilitychange", flush);
    return () => {
      document.removeEventListener("visibilitychange", flush);
      void saver.flush().then(() => warnOfUnsaved(saver.state));
    };
  }, [saver]);

  return { ...state, saver };
}

function warnOfUnsaved({ agent, failure, errors, conflicts }: DraftState): void {
  const held = [...errors.keys(), ...conflicts];
  if (!failure && held.length === 0) return;
  toast.warning(`${failure ? "Your changes" : listFields(held)} could not be saved in ${agent.name}.`, {
    description: "Open the agent again in this tab to finish. What you typed is still there.",
  });
}
