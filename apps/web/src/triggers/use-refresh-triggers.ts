import { useQueryClient } from "@tanstack/react-query";
import { queries } from "../api/client.ts";

export function useRefreshTriggers(): () => Promise<void> {
  const queryClient = useQueryClient();
  return () => queryClient.invalidateQueries({ queryKey: queries.triggers.key() });
}
