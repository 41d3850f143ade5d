import { useQueryClient } from "@tanstack/react-query";
import { queries } from "../api/client.ts";

/** The console's pages count each other's things, so a change reloads whatever is on show. */
export function useRefresh(): () => Promise<void> {
  const queryClient = useQueryClient();
  return () => queryClient.invalidateQueries({ queryKey: queries.operator.key() });
}
