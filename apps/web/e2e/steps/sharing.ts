import { expect, type Locator, type Page } from "@playwright/test";

export const shareDialog = (page: Page) => page.getByRole("dialog", { name: /^Share / });

/** From an agent's editor. */
export async function openShare(page: Page): Promise<void> {
  await page.getByRole("button", { name: "Share", exact: true }).click();
  await expect(shareDialog(page).getByRole("list", { name: "Who has access" })).toBeVisible();
}

/** `name` is a person's, a group's or a service key's, or "Everyone". Nothing is saved yet. */
export async function addToShare(
  page: Page,
  name: string,
  role: "User" | "Editor" | "Owner" = "User",
): Promise<void> {
  const dialog = shareDialog(page);
  await dialog.getByRole("combobox", { name: "Add people" }).fill(name);
  await dialog.getByRole("listbox").getByRole("option", { name }).click();
  if (role !== "User") await dialog.getByLabel(`Role of ${name}`).selectOption(role);
}

/** One row for each subagent that someone would lack. Its checkbox, on at first, grants or requests it. */
export function missingAccess(page: Page): Locator {
  return shareDialog(page).getByRole("list", { name: "Missing access" }).getByRole("listitem");
}

export async function saveShare(page: Page): Promise<void> {
  await shareDialog(page).getByRole("button", { name: "Save" }).click();
  await expect(shareDialog(page)).toBeHidden();
}
