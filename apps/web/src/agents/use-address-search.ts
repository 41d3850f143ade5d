import { useSearchParams } from "next/navigation";
import { useState } from "react";

export function showSearch(search: string): void {
  history.replaceState(null, "", search ? `?${new URLSearchParams({ search })}` : location.pathname);
}

/** The address holds the search; `typed` covers the moment that the router takes to report it. */
export function useAddressSearch() {
  const search = useSearchParams().get("search") ?? "";
  const [typing, setTyping] = useState<string | null>(null);
  if (typing === search) setTyping(null);
  function type(text: string) {
    setTyping(text);
    showSearch(text);
  }
  return { search, typed: typing ?? search, type };
}
