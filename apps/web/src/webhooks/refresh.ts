import { useQueryClient } from "@tanstack/react-query";
import { queries } from "../api/client.ts";

export const POLL_MS = 5000;

export function useRefresh(): () => Promise<void> {
  const queryClient = useQueryClient();
  return () => queryClient.invalidateQueries({ queryKey: queries.webhooks.key() });
}
