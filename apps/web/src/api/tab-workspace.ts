const STORAGE_KEY = "retinue.workspace";

/** Tabs share one cookie, so each holds its own workspace and names it in every request. */
let pinned: string | undefined;

export function tabWorkspace(): string | undefined {
  return pinned;
}

/**
 * Chooses once for each page load: the workspace that the link names, else the tab's before a reload,
 * else the first of the person's own. The page then stays with it, even if the person is removed from it.
 */
export function pinWorkspace(ownIds: string[]): string | undefined {
  if (pinned) return pinned;
  const beforeReload = ownIds.find((id) => id === sessionStorage.getItem(STORAGE_KEY));
  pinned = new URLSearchParams(location.search).get("workspace") || beforeReload || ownIds[0];
  if (pinned) sessionStorage.setItem(STORAGE_KEY, pinned);
  return pinned;
}

/** A full load, so that nothing cached for one workspace shows in another. */
export function enterWorkspace(id: string): void {
  location.assign(`/?${new URLSearchParams({ workspace: id })}`);
}

/**
 * The address of an API route in this tab's workspace. Use it for whatever does not go through `api`:
 * links, images, uploads and streams.
 */
export function apiUrl(path: string, query: Record<string, string> = {}): string {
  return `/api/v1${path}?${new URLSearchParams({ ...query, ...(pinned && { workspace: pinned }) })}`;
}
