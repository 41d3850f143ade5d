import { useSearchParams } from "next/navigation";
import { useState } from "react";

type Filters<Name extends string> = Partial<Record<Name, string>>;

/** Choices that the address holds, so that they can be reloaded and sent on. An empty one is left out. */
export function useFilters<Name extends string>(
  ...names: Name[]
): [Filters<Name>, (change: Filters<Name>) => void] {
  const params = useSearchParams();
  // The router reports a new address a moment later, which is too late for a field that is being typed in.
  const [query, setQuery] = useState(() => new URLSearchParams(params));
  const filters: Filters<Name> = {};
  for (const name of names) filters[name] = query.get(name) ?? undefined;

  function change(changed: Filters<Name>) {
    const next = queryOf({ ...filters, ...changed });
    setQuery(next);
    history.replaceState(null, "", next.size > 0 ? `?${next}` : location.pathname);
  }
  return [filters, change];
}

export function queryOf(values: Record<string, string | undefined>): URLSearchParams {
  return new URLSearchParams(
    Object.entries(values).flatMap(([name, value]) => (value ? [[name, value]] : [])),
  );
}
