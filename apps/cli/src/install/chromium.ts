import which from "which";

export function findSystemChromium(): string | null {
  const found = ["chromium", "google-chrome"].map((name) => which.sync(name, { nothrow: true }));
  return found.find((path) => path !== null) ?? null;
}
