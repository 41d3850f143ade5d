import { expect, type Locator, type Page } from "@playwright/test";

export function connectCard(page: Page, integrationName: string): Locator {
  return page.getByRole("group", { name: `Connect: ${integrationName}` });
}

/** Presses `opener`, and gives the tab that it opens, once that shows the scripted server's consent page. */
export async function openConsentPage(opener: Locator): Promise<Page> {
  const [tab] = await Promise.all([opener.page().context().waitForEvent("page"), opener.click()]);
  await expect(tab.getByRole("heading", { name: "Allow access?" })).toBeVisible();
  return tab;
}

/** The tab closes itself once the connection is stored. */
export async function signInThrough(opener: Locator, account: string): Promise<void> {
  const tab = await openConsentPage(opener);
  await Promise.all([
    tab.waitForEvent("close"),
    tab.getByRole("button", { name: `Allow as ${account}` }).click(),
  ]);
}

/** Connects or reconnects from the card in a chat or the inbox. */
export async function connectFromCard(page: Page, integrationName: string, account = "first-account") {
  const card = connectCard(page, integrationName);
  await signInThrough(card.getByRole("button", { name: /^(Connect|Reconnect)/ }), account);
  await expect(card).toBeHidden();
}
