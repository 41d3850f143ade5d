import type { Agent, AgentForUser, NewRerun } from "@retinue/contracts";
import { useMutation, useQueryClient } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import type { DraftSaver } from "../../agents/draft/draft-saver.ts";
import { listFields } from "../../agents/draft/fields.ts";
import { saverFor } from "../../agents/draft/open-drafts.ts";
import { api, queries } from "../../api/client.ts";
import { comparisonPath } from "./words.ts";

/** A rerun on the draft must have the last thing that was typed in this tab. */
async function saveEdits(saver: DraftSaver): Promise<void> {
  await saver.flush();
  const { errors, failure, conflicts } = saver.state;
  if (errors.size > 0) throw new Error(`Correct the draft's ${listFields([...errors.keys()])} first.`);
  if (failure || conflicts.length > 0) throw new Error("Your changes to the draft have to be saved first.");
}

/** Starts a rerun and opens its comparison. */
export function useRerun(runId: string, agent: Agent | AgentForUser) {
  const router = useRouter();
  const queryClient = useQueryClient();
  return useMutation({
    async mutationFn(request: NewRerun) {
      if (request.draft && agent.role !== "user") await saveEdits(saverFor(agent, queryClient));
      return api.reruns.start({ id: runId, ...request });
    },
    onSuccess(rerun) {
      void queryClient.invalidateQueries({ queryKey: queries.reruns.source.key() });
      router.push(comparisonPath(rerun.runId));
    },
  });
}
