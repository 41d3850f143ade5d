"use client";

import type { Integration } from "@retinue/contracts";
import { useMutation } from "@tanstack/react-query";
import { RefreshCw } from "lucide-react";
import { toast } from "sonner";
import { api } from "../../api/client.ts";
import { useMe } from "../../api/me.ts";
import { Button } from "../../ui/button.tsx";
import { plural } from "../../ui/format.ts";
import { ErrorNotice, Notice } from "../../ui/notice.tsx";
import { Section } from "../../ui/section.tsx";
import { ToolList, ToolText } from "../tool-list.tsx";
import { useRefreshIntegrations } from "../use-integrations.ts";

export function ServerTools({ integration }: { integration: Integration }) {
  const { id, tools, problem, checkedAt } = integration;
  const { timeZone } = useMe().user;
  const refresh = useRefreshIntegrations();
  const check = useMutation({
    async mutationFn() {
      const checked = await api.integrations.check({ id });
      await refresh();
      if (checked.problem) toast.error(`${checked.name} failed the check.`);
      else toast.success(`${checked.name} answers, with ${plural(checked.toolCount, "tool")}.`);
    },
  });
  const checked =
    checkedAt &&
    new Date(checkedAt).toLocaleString("en", { dateStyle: "medium", timeStyle: "short", timeZone });

  return (
    <Section
      title="Tools"
      description={checked && `Last checked ${checked}.`}
      action={
        integration.canManage && (
          <Button size="sm" loading={check.isPending} onClick={() => check.mutate()}>
            <RefreshCw /> Check again
          </Button>
        )
      }
    >
      {check.error && <ErrorNotice error={check.error} />}
      {problem && <Notice tone="danger">{problem}</Notice>}
      {tools.length === 0 && (
        <p className="rounded-lg border border-dashed px-4 py-6 text-center text-muted-foreground">
          {integration.auth.type === "none"
            ? "The server has listed no tools."
            : "Its tools appear here once someone has connected."}
        </p>
      )}
      <ToolList label="Tools" tools={tools}>
        {(tool) => (
          <ToolText
            tool={tool}
            detail={tool.title && tool.title !== tool.remoteName ? tool.remoteName : ""}
          />
        )}
      </ToolList>
    </Section>
  );
}
