"use client";

import { useQuery } from "@tanstack/react-query";
import { queries } from "../api/client.ts";
import { useProviders } from "../models/providers.ts";
import { ErrorNotice } from "../ui/notice.tsx";
import { PageBody, PageHeader } from "../ui/page.tsx";
import { Skeleton } from "../ui/skeleton.tsx";
import { ImageSettings } from "./image-settings.tsx";
import { SearchSettings } from "./search-settings.tsx";

export function WebToolsPage() {
  const settings = useQuery(queries.webTools.settings.queryOptions({ gcTime: 0 }));
  const providers = useProviders();
  const failed = [settings, providers].find(({ error }) => error);
  return (
    <>
      <PageHeader>
        <h1>Web tools</h1>
      </PageHeader>
      <PageBody>
        <p className="text-muted-foreground">
          An agent has these tools once they are turned on in its editor. Reading web pages needs no set-up.
        </p>
        {failed && <ErrorNotice error={failed.error} onRetry={failed.refetch} />}
        {settings.data && providers.data ? (
          <>
            <SearchSettings stored={settings.data.search} />
            <ImageSettings
              stored={settings.data.images}
              providers={providers.data.filter(({ kind }) => kind !== "demo")}
            />
          </>
        ) : (
          !failed && <Skeleton className="h-96" />
        )}
      </PageBody>
    </>
  );
}
