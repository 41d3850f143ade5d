import { useQuery } from "@tanstack/react-query";
import { queries } from "../api/client.ts";

/** They come from the server's variables, so they are read once. */
export function useSignInOptions() {
  return useQuery(queries.account.signInOptions.queryOptions({ staleTime: Number.POSITIVE_INFINITY }));
}
