import { expect, type Page } from "@playwright/test";

export const workspaceRow = (page: Page, name: string) =>
  page.getByRole("list", { name: "Workspaces" }).getByRole("listitem", { name, exact: true });

/** From any page of the app, signed in as the operator. `tier` is its name, such as "Pro". Ends in the console. */
export async function setTier(page: Page, workspace: string, tier: string): Promise<void> {
  await page.goto(new URL(`/operator?${new URLSearchParams({ search: workspace })}`, page.url()).href);
  await workspaceRow(page, workspace)
    .getByRole("button", { name: /^Tier of / })
    .click();
  await page.getByRole("menuitemradio", { name: tier, exact: true }).click();
  await expect(page.getByText(`${workspace} is now on ${tier}.`)).toBeVisible();
}
