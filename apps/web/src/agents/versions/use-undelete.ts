import { useMutation } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { toast } from "sonner";
import { api } from "../../api/client.ts";
import { useRefreshAgents } from "./use-versions.ts";

/** It reports by toast, since the page that offered it may be gone. */
export function useUndelete() {
  const router = useRouter();
  const refresh = useRefreshAgents();
  return useMutation({
    mutationFn: ({ id }: { id: string; name: string }) => api.versions.undelete({ id }),
    async onSuccess(_done, { id, name }) {
      await refresh();
      toast.success(`${name} is back.`, {
        action: { label: "Open", onClick: () => router.push(`/agents/${id}`) },
      });
    },
    onError: (error, { name }) => toast.error(`${name} could not be brought back. ${error.message}`),
  });
}
