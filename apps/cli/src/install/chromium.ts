import which from "which";

/** The headless shell comes first: it opens a page for about half the work of the whole browser. */
export function findSystemChromium(): string | null {
  const found = ["chromium-headless-shell", "chromium", "google-chrome"].map((name) =>
    which.sync(name, { nothrow: true }),
  );
  return found.find((path) => path !== null) ?? null;
}
