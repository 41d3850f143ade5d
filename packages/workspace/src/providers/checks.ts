import { type ModelInfo, PROVIDER_PRESETS, type ProviderKind, RetinueError } from "@retinue/contracts";

/** People paste the address from a provider's curl example, which ends in the path that the client adds. */
export function cleanAddress(typed: string): string {
  const url = new URL(typed);
  if (url.username || url.password) {
    throw new RetinueError(
      "invalid_input",
      "baseUrl: Take the user name and password out of the address, and enter the key as the API key.",
    );
  }
  const path = url.pathname.replace(/\/+$/, "").replace(/\/chat\/completions$/, "");
  return `${url.origin}${path}${url.search}`;
}

export function checkKey(kind: ProviderKind, apiKey: string | null | undefined): void {
  if (!apiKey && kind !== "demo" && PROVIDER_PRESETS[kind].needsKey) {
    throw new RetinueError("invalid_input", `apiKey: Enter your ${PROVIDER_PRESETS[kind].label} API key.`);
  }
  if (apiKey && /[^\x20-\x7e]/.test(apiKey)) {
    throw new RetinueError(
      "invalid_input",
      "apiKey: It holds a line break or another character that no key has. Copy the key again.",
    );
  }
}

export function checkModelNames(models: ModelInfo[]): void {
  const repeated = models.find((model, index) => models.findIndex(({ name }) => name === model.name) < index);
  if (repeated) {
    throw new RetinueError("invalid_input", `models: "${repeated.name}" is listed twice. Remove one.`);
  }
}
