"use client";

import { useMutation } from "@tanstack/react-query";
import { Play } from "lucide-react";
import { useRouter } from "next/navigation";
import { toast } from "sonner";
import { api } from "../api/client.ts";
import { useMe } from "../api/me.ts";
import { useRefreshModels } from "../models/providers.ts";
import { Button } from "../ui/button.tsx";

/** The demo comes with a provider, so only admins are offered it. */
export function TryDemoButton() {
  const { role } = useMe();
  const router = useRouter();
  const refresh = useRefreshModels();
  const install = useMutation({
    async mutationFn() {
      const { agentId } = await api.workspace.installDemo();
      router.push(`/?agent=${agentId}`);
      await refresh();
    },
    onError: (error) => toast.error(error.message),
  });
  if (role === "member") return null;
  return (
    <Button loading={install.isPending} onClick={() => install.mutate()}>
      <Play /> Try the demo
    </Button>
  );
}
