"use client";

import { useQuery } from "@tanstack/react-query";
import { queries } from "../api/client.ts";
import { useMe } from "../api/me.ts";
import { WhomToAsk } from "../people/whom-to-ask.tsx";
import { Button } from "../ui/button.tsx";
import { Link } from "../ui/link.tsx";
import { Notice } from "../ui/notice.tsx";

/** Why the workspace's default model cannot write. Null: it can. */
export function useModelGap(): string | null {
  const { defaultModel } = useMe().workspace;
  const providers = useQuery(queries.providers.list.queryOptions());
  if (!defaultModel) return "No model is connected yet.";
  const provider = providers.data?.items.find(({ id }) => id === defaultModel.providerId);
  return provider?.kind === "demo" ? "The default model is the scripted demo, which cannot write." : null;
}

export function ModelNeeded({ gap, className }: { gap: string; className?: string }) {
  const isMember = useMe().role === "member";
  const action = !isMember && (
    <Button asChild size="sm">
      <Link href="/models">Open Models</Link>
    </Button>
  );
  return (
    <Notice tone="warning" className={className} action={action}>
      {gap} {isMember ? "Ask an admin to connect one." : "Connect a model, then come back here."}
      {isMember && <WhomToAsk />}
    </Notice>
  );
}
