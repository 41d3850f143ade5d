const STORAGE_KEY = "retinue.workspace";

/** Tabs share one cookie, so each holds its own workspace and names it in every request. */
let pinned: string | undefined;

export function tabWorkspace(): string | undefined {
  return pinned;
}

/** A page stays in one workspace until it is loaded again, and a reload comes back to it. */
export function pinWorkspace(id: string): void {
  pinned = id;
  sessionStorage.setItem(STORAGE_KEY, id);
}

export function workspaceBeforeReload(): string | null {
  return sessionStorage.getItem(STORAGE_KEY);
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
