"use client";

import type { Provider } from "@retinue/contracts";
import { useMe } from "../api/me.ts";
import { NewChat } from "../chat/new-chat.tsx";
import { ProviderForm } from "../models/provider-form.tsx";
import { useProviders } from "../models/providers.ts";
import { WhomToAsk } from "../people/whom-to-ask.tsx";
import { EmptyState } from "../ui/empty-state.tsx";
import { ErrorNotice } from "../ui/notice.tsx";
import { PageBody } from "../ui/page.tsx";
import { TryDemoButton } from "./try-demo.tsx";

/** A new chat, once there is any model to chat with. */
export function Home() {
  const {
    role,
    workspace: { defaultModel },
  } = useMe();
  const providers = useProviders();
  if (defaultModel || providers.data?.some((provider) => provider.models.length > 0)) return <NewChat />;
  if (providers.data && role === "member") {
    return (
      <EmptyState
        className="h-full"
        title="This workspace has no model yet"
        description="Ask an owner or admin to connect one. You can build agents in the meantime."
        action={<WhomToAsk />}
      />
    );
  }
  if (providers.data)
    return <FirstVisit fromEnvironment={providers.data.find((one) => one.fromEnvironment)} />;
  return (
    providers.error && <ErrorNotice className="m-6" error={providers.error} onRetry={providers.refetch} />
  );
}

/** `fromEnvironment` is the operator's provider when the environment names no model for it. */
function FirstVisit({ fromEnvironment }: { fromEnvironment: Provider | undefined }) {
  return (
    <PageBody>
      <div className="mx-auto flex w-full max-w-lg flex-col gap-4 md:pt-[3dvh]">
        <div className="mb-1">
          <h1 className="font-semibold text-xl tracking-tight">
            {fromEnvironment ? "Choose a model" : "Connect a model"}
          </h1>
          <p className="mt-1 text-muted-foreground">
            {fromEnvironment
              ? `This instance is connected to ${fromEnvironment.name}. Choose what your agents run on.`
              : "Your agents run on a provider of your choice. You can add more later."}
          </p>
        </div>
        <div className="flex flex-wrap items-center gap-3 rounded-xl border bg-sidebar px-5 py-4">
          <div className="grow basis-56">
            <h2 className="font-medium">No key at hand?</h2>
            <p className="text-muted-foreground text-xs">
              Watch a finance team work on a scripted model. Only its words are scripted: the jobs, sandboxes
              and arithmetic are real.
            </p>
          </div>
          <TryDemoButton />
        </div>
        <div className="rounded-xl border bg-card p-5">
          <ProviderForm provider={fromEnvironment} />
        </div>
      </div>
    </PageBody>
  );
}
