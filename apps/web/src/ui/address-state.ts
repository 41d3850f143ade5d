import { useSearchParams } from "next/navigation";
import { useEffect, useState } from "react";

type Filters<Name extends string> = Partial<Record<Name, string>>;

/** Choices that the address holds, so that they can be reloaded and sent on. An empty one is left out. */
export function useAddressFilters<Name extends string>(
  ...names: Name[]
): [Filters<Name>, (change: Filters<Name>) => void] {
  const reported = useSearchParams();
  // The router reports a new address a moment later, which is too late for a field that is being typed in.
  const [query, setQuery] = useState(() => new URLSearchParams(reported));
  // A report may be stale by the time it comes, so it is only the cue to read the address again.
  useEffect(() => setQuery(new URLSearchParams(location.search)), [reported]);

  const filters: Filters<Name> = {};
  for (const name of names) filters[name] = query.get(name) ?? undefined;

  function change(changed: Filters<Name>) {
    const url = new URL(location.href);
    for (const name of names.filter((one) => one in changed)) {
      const value = changed[name];
      if (value) url.searchParams.set(name, value);
      else url.searchParams.delete(name);
    }
    setQuery(url.searchParams);
    history.replaceState(null, "", url);
  }
  return [filters, change];
}

/** One such choice, which is "" while the address lacks it. */
export function useAddressState(name: string): [string, (value: string) => void] {
  const [filters, change] = useAddressFilters(name);
  return [filters[name] ?? "", (value) => change({ [name]: value })];
}
