"use client";

import type { InstanceSettings } from "@retinue/contracts";
import { useMutation, useQuery } from "@tanstack/react-query";
import { toast } from "sonner";
import { api, queries } from "../api/client.ts";
import { Field } from "../ui/field.tsx";
import { Select } from "../ui/input.tsx";
import { ErrorNotice } from "../ui/notice.tsx";
import { Rows, Section } from "../ui/section.tsx";
import { Skeleton } from "../ui/skeleton.tsx";
import { Switch } from "../ui/switch.tsx";
import { useRefresh } from "./use-refresh.ts";

export function SignUpPage() {
  const stored = useQuery(queries.operator.settings.queryOptions()).data;
  const tiers = useQuery(queries.operator.tiers.queryOptions());
  const save = useMutation({
    // Quick changes are sent one after another, so the last one wins.
    scope: { id: "instance settings" },
    mutationFn: (patch: Partial<InstanceSettings>) => api.operator.updateSettings(patch),
    onSuccess: () => void toast.success("Saved.", { id: "saved" }),
    onSettled: useRefresh(),
  });
  const shown = stored && { ...stored, ...(save.isPending && save.variables) };
  return (
    <Section title="Sign-up" description="How people and workspaces come to this server.">
      {tiers.error && <ErrorNotice error={tiers.error} onRetry={tiers.refetch} />}
      {save.error && <ErrorNotice error={save.error} />}
      {tiers.isPending && <Skeleton className="h-32" />}
      {shown && tiers.data && (
        <Rows>
          <Field
            inline
            label="Open sign-up"
            hint={
              shown.openSignUp
                ? "Anyone who can reach this server may create an account and a workspace."
                : "People join only by invitation, or as the owner of a workspace that you create."
            }
          >
            <Switch
              checked={shown.openSignUp}
              onCheckedChange={(openSignUp) => save.mutate({ openSignUp })}
            />
          </Field>
          <Field inline label="Default tier" hint="New workspaces start on it. Existing ones keep theirs.">
            <Select
              className="w-36"
              value={shown.defaultTierId}
              onChange={({ target }) => save.mutate({ defaultTierId: target.value })}
            >
              {tiers.data.items.map((tier) => (
                <option key={tier.id} value={tier.id}>
                  {tier.name}
                </option>
              ))}
            </Select>
          </Field>
        </Rows>
      )}
    </Section>
  );
}
