import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { api, queries } from "../api/client.ts";
import { readEveryPage } from "../api/paging.ts";
import { ErrorNotice } from "../ui/notice.tsx";
import { SearchInput } from "../ui/search-input.tsx";
import { Skeleton } from "../ui/skeleton.tsx";

const SEARCH_FROM = 8;

type ChoicesProps<Id> = { chosen: Id[]; error: string | undefined; onChange(chosen: Id[]): void };

export function Choices<Id extends string>({
  label,
  options,
  chosen,
  error,
  onChange,
}: ChoicesProps<Id> & { label: string; options: { id: Id; name: string }[] }) {
  return (
    <fieldset className="flex min-w-0 flex-col gap-1.5">
      <legend className="mb-1.5 font-medium">{label}</legend>
      <div className="max-h-44 overflow-y-auto rounded-md border p-1 empty:hidden">
        {options.map(({ id, name }) => (
          <label
            key={id}
            className="flex min-h-7 cursor-pointer items-center gap-2 rounded-sm px-2 hover:bg-hover"
          >
            <input
              type="checkbox"
              className="size-3.5 shrink-0 accent-primary"
              checked={chosen.includes(id)}
              onChange={({ target }) =>
                onChange(target.checked ? [...chosen, id] : chosen.filter((other) => other !== id))
              }
            />
            <span className="truncate">{name}</span>
          </label>
        ))}
      </div>
      {error && (
        <p role="alert" className="text-danger text-xs">
          {error}
        </p>
      )}
    </fieldset>
  );
}

export function AgentChoices(props: ChoicesProps<string>) {
  const [search, setSearch] = useState("");
  const [before] = useState(props.chosen);
  const agents = useQuery({
    queryKey: [...queries.agents.key(), "every"],
    queryFn: () => readEveryPage((query) => api.agents.list(query)),
  });
  if (agents.error) return <ErrorNotice error={agents.error} onRetry={agents.refetch} />;
  if (!agents.data) return <Skeleton className="h-20" />;
  const lost = before.filter((id) => !agents.data.some((agent) => agent.id === id));
  const all = [...lost.map((id) => ({ id, name: "An agent that you no longer have" })), ...agents.data];
  const options = all.filter(({ name }) => name.toLowerCase().includes(search.trim().toLowerCase()));
  return (
    <>
      {all.length >= SEARCH_FROM && (
        <SearchInput
          label="Search agents"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
      )}
      <Choices label={`Selected agents (${props.chosen.length})`} options={options} {...props} />
      {options.length === 0 && <p className="text-muted-foreground text-xs">No agent of yours matches.</p>}
    </>
  );
}
