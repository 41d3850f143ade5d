import type { AgentConfig } from "@retinue/contracts";
import { useMutation, useQueryClient } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { api, queries } from "../api/client.ts";

/** Does what the new agent needs before it opens, and gives the address to open. */
export type PlaceAgent = (id: string, name: string) => Promise<string>;

/** Creates an agent and opens its editor. */
export function useCreateAgent(place?: PlaceAgent) {
  const router = useRouter();
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: (config: AgentConfig) => api.agents.create(config),
    async onSuccess({ id, name }) {
      void queryClient.invalidateQueries({ queryKey: queries.agents.list.key(), refetchType: "none" });
      router.push(place ? await place(id, name) : `/agents/${id}`);
    },
  });
}
