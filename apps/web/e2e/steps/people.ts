import { randomUUID } from "node:crypto";
import { type Browser, expect, type Page } from "@playwright/test";
import { expectSignedIn } from "./builder.ts";

export type Account = { name: string; email: string; password: string };

/** For example "Test Analyst", with an address that no other test has. */
export function testAccount(job: string): Account {
  return {
    name: `Test ${job}`,
    email: `${randomUUID().slice(0, 8)}.${job.toLowerCase()}@example.com`,
    password: "correct horse battery",
  };
}

export async function openSettings(page: Page, name: string): Promise<void> {
  await page.getByRole("complementary", { name: "Sidebar" }).getByRole("link", { name: "Settings" }).click();
  await expect(page.getByRole("heading", { name: "Profile", level: 1 })).toBeVisible();
  await page.getByRole("navigation", { name: "Settings" }).getByRole("link", { name, exact: true }).click();
  await expect(page.getByRole("heading", { name, level: 1 })).toBeVisible();
}

/** As an admin, from any page of the app. Gives the link, and stays on the members page. */
export async function inviteByLink(
  page: Page,
  role: "Member" | "Admin" | "Owner" = "Member",
): Promise<string> {
  await openSettings(page, "Members");
  await page.getByRole("button", { name: "Invite", exact: true }).click();
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Role").selectOption(role);
  await dialog.getByRole("button", { name: "Create invitation" }).click();
  const link = await dialog.getByLabel("Invitation link").inputValue();
  await dialog.getByRole("button", { name: "Done" }).click();
  return link;
}

/** Opens the link in a browser of the person's own, and gives their page, inside the app. */
export async function acceptAsNewPerson(browser: Browser, link: string, account: Account): Promise<Page> {
  const page = await (await browser.newContext()).newPage();
  await page.goto(link);
  await page.getByLabel("Name").fill(account.name);
  await page.getByLabel("Email").fill(account.email);
  await page.getByLabel("Password").fill(account.password);
  await page.getByRole("button", { name: "Create account and join" }).click();
  await expectSignedIn(page);
  return page;
}
