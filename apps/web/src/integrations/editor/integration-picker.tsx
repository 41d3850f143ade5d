"use client";

import type { Integration } from "@retinue/contracts";
import { useMutation } from "@tanstack/react-query";
import { Plus } from "lucide-react";
import { useState } from "react";
import { api } from "../../api/client.ts";
import { PagedList, RowText } from "../../people/paged-list.tsx";
import { Badge } from "../../ui/badge.tsx";
import { Button } from "../../ui/button.tsx";
import { ErrorNotice } from "../../ui/notice.tsx";
import { SearchInput } from "../../ui/search-input.tsx";
import { countTools, KINDS, KindIcon } from "../kinds.tsx";
import { useIntegrationList } from "../use-integrations.ts";

type IntegrationPickerProps = {
  attachedIds: string[];
  onPick(integration: Integration): void;
  onAdd(): void;
};

export function IntegrationPicker({ attachedIds, onPick, onAdd }: IntegrationPickerProps) {
  const [search, setSearch] = useState("");
  const list = useIntegrationList(search);
  const pick = useMutation({ mutationFn: (id: string) => api.integrations.get({ id }) });
  return (
    <>
      <SearchInput
        label="Search integrations"
        value={search}
        onChange={({ target }) => setSearch(target.value)}
      />
      <div className="max-h-[50dvh] overflow-y-auto">
        <PagedList
          label="Integrations"
          list={list}
          search={search}
          empty={
            <p className="py-4 text-center text-muted-foreground">The library has no integrations yet.</p>
          }
        >
          {(integration) => (
            <>
              <KindIcon kind={integration.kind} />
              <RowText title={integration.name}>
                {countTools(integration)} · {KINDS[integration.kind].label}
              </RowText>
              {attachedIds.includes(integration.id) ? (
                <Badge>Attached</Badge>
              ) : (
                <Button
                  size="sm"
                  aria-label={`Attach ${integration.name}`}
                  loading={pick.isPending && pick.variables === integration.id}
                  onClick={() => pick.mutate(integration.id, { onSuccess: onPick })}
                >
                  Attach
                </Button>
              )}
            </>
          )}
        </PagedList>
      </div>
      {pick.error && <ErrorNotice error={pick.error} />}
      <Button className="self-start" onClick={onAdd}>
        <Plus /> New integration
      </Button>
    </>
  );
}
