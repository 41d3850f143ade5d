"use client";

import { useMutation } from "@tanstack/react-query";
import { Button } from "../ui/button.tsx";
import { ErrorNotice, Notice } from "../ui/notice.tsx";
import { signInAt } from "./session.ts";
import { useSignInOptions } from "./sign-in-options.ts";

/** Goes under a password form. Where `next` is an invitation's page, the invitation lets a new person in. */
export function SsoButtons({ next, hint }: { next: string; hint?: string }) {
  const options = useSignInOptions();
  const leave = useMutation({
    mutationFn: (provider: { id: string; name: string }) => signInAt(provider, next),
  });
  if (options.error) return <ErrorNotice error={options.error} onRetry={options.refetch} />;
  if (!options.data?.providers.length) return null;

  // Providers return to the public address, where cookies set under another name would be missing.
  const { origin } = new URL(options.data.publicUrl);
  if (origin !== location.origin) {
    return (
      <Notice>
        Single sign-on works at{" "}
        <a href={origin + location.pathname + location.search} className="text-link hover:underline">
          {origin}
        </a>
        .
      </Notice>
    );
  }
  return (
    <div className="flex flex-col gap-2">
      <p className="mb-2 flex items-center gap-3 text-muted-foreground text-xs before:h-px before:grow before:bg-border after:h-px after:grow after:bg-border">
        or
      </p>
      {options.data.providers.map((provider) => (
        <Button
          key={provider.id}
          loading={leave.isPending && leave.variables.id === provider.id}
          onClick={() => leave.mutate(provider)}
        >
          <span className="truncate">Continue with {provider.name}</span>
        </Button>
      ))}
      {hint && <p className="text-center text-muted-foreground text-xs">{hint}</p>}
      {leave.error && <ErrorNotice error={leave.error} />}
    </div>
  );
}
