import { expect, type Locator, type Page } from "@playwright/test";
import { button } from "./chat.ts";

const dialog = (page: Page) => page.getByRole("dialog");

/** An integration's card in the editor. */
export const attachedCard = (page: Page, name: string) =>
  page.getByRole("region", { name: "Integrations" }).getByRole("group", { name, exact: true });

/** Opens the dialog that adds an integration, from the library. */
export async function startAdding(page: Page): Promise<void> {
  await page.getByRole("navigation", { name: "Main" }).getByRole("link", { name: "Library" }).click();
  await button(page, "Add integration").click();
}

/** Opens the same dialog from the editor, which then attaches what was added. */
export async function startAddingInEditor(page: Page): Promise<void> {
  await button(page, "Attach an integration").click();
  await button(page, "New integration").click();
}

/** In the dialog that adds an integration. Without `signIn`, the server is asked. */
export async function addMcpServer(
  page: Page,
  { name, url, signIn }: { name: string; url: string; signIn?: "None" | "API key" | "OAuth" },
): Promise<void> {
  await dialog(page)
    .getByRole("button", { name: /^MCP server/ })
    .click();
  await dialog(page).getByLabel("Name").fill(name);
  await dialog(page).getByLabel("Server address").fill(url);
  if (signIn) await dialog(page).getByRole("radio", { name: signIn }).click();
  await button(dialog(page), "Add").click();
  await expect(dialog(page)).toBeHidden();
}

/** In the editor. Gives the integration's card. */
export async function attachIntegration(page: Page, name: string): Promise<Locator> {
  await button(page, "Attach an integration").click();
  await button(dialog(page), `Attach ${name}`).click();
  await expect(attachedCard(page, name)).toBeVisible();
  return attachedCard(page, name);
}

/** For an integration that takes a key, from its card in the editor. The set-up checks offer the same button. */
export async function connectWithKey(page: Page, name: string, key: string): Promise<void> {
  await button(attachedCard(page, name), "Connect").click();
  await dialog(page).getByLabel("Key or token").fill(key);
  await button(dialog(page), "Connect").click();
  await expect(dialog(page)).toBeHidden();
}

export const toolCheckbox = (card: Locator, title: string) => card.getByRole("checkbox", { name: title });

export const toolPolicy = (card: Locator, title: string, policy: "Allow" | "Ask") =>
  card.getByRole("radiogroup", { name: title }).getByRole("radio", { name: policy });
