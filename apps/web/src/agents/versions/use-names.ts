import { type AgentConfig, mentionsIn } from "@retinue/contracts";
import { useQueries } from "@tanstack/react-query";
import { api } from "../../api/client.ts";
import { readEveryPage } from "../../api/paging.ts";

/** By id. It lacks whatever is deleted for good, or out of this person's sight. */
export type Names = ReadonlyMap<string, string>;

type Source = { ids(config: AgentConfig): string[]; read(): Promise<{ id: string; name: string }[]> };

const idsOf = (items: { id: string }[]) => items.map(({ id }) => id);

function mentioned({ instructions }: AgentConfig, kind: string): string[] {
  return idsOf(mentionsIn(instructions).filter((mention) => mention.kind === kind));
}

function sources(agentId: string | undefined): Record<string, Source> {
  return {
    agents: {
      ids: (config) => [
        ...idsOf(config.delegation.agents),
        ...mentioned(config, "agent"),
        ...(config.chain?.stages.flatMap(({ steps }) => steps.map((step) => step.agentId)) ?? []),
      ],
      async read() {
        const [attached, own, deleted] = await Promise.all([
          agentId ? api.agents.subagents({ id: agentId }) : { items: [] },
          readEveryPage(api.agents.list),
          readEveryPage(api.versions.deleted),
        ]);
        return [
          ...attached.items,
          ...own,
          ...deleted.map(({ id, name }) => ({ id, name: `${name} (deleted)` })),
        ];
      },
    },
    skills: {
      ids: (config) => [...idsOf(config.skills), ...mentioned(config, "skill")],
      read: () => readEveryPage(api.skills.list),
    },
    knowledge: {
      ids: (config) => [...idsOf(config.knowledge), ...mentioned(config, "knowledge")],
      read: () => readEveryPage(api.knowledge.list),
    },
    integrations: {
      ids: (config) => idsOf(config.integrations),
      read: () => readEveryPage(api.integrations.list),
    },
    connections: {
      ids: (config) =>
        config.integrations.flatMap(({ connection }) => ("id" in connection ? connection.id : [])),
      read: () => readEveryPage(api.connections.list),
    },
    providers: {
      ids: ({ model, fallbackModel }) => [model, fallbackModel].flatMap((ref) => ref?.providerId ?? []),
      read: async () => (await api.providers.list()).items,
    },
  };
}

/** Reads only the lists that these configs point into. `agentId` adds subagents that another editor attached. */
export function useNames(configs: AgentConfig[], agentId?: string) {
  const wanted = Object.entries(sources(agentId)).filter(([, { ids }]) => configs.flatMap(ids).length > 0);
  const lists = useQueries({
    queries: wanted.map(([kind, { ids, read }]) => ({
      queryKey: ["names", kind, agentId, [...new Set(configs.flatMap(ids))].sort()],
      queryFn: read,
    })),
  });
  const names: Names = new Map(lists.flatMap(({ data }) => data ?? []).map(({ id, name }) => [id, name]));
  return { names, isPending: lists.some((list) => list.isPending), failed: lists.find((list) => list.error) };
}
