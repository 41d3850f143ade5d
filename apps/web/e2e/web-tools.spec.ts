import { expect, test } from "@playwright/test";
import { startSearchServer } from "@retinue/testing/web";
import { scriptedTeam } from "./steps/scripted-team.ts";

const team = scriptedTeam();

test("an admin follows the editor's link, and sets up web search", async ({ page }) => {
  const search = await startSearchServer("tavily", () => [
    { title: "Rain", url: "https://example.com/", snippet: "" },
  ]);
  try {
    const id = await team.agent(page, "Lead", () => ({ text: "Hello" }));
    await page.goto(`${team.instance().url}/agents/${id}`);
    await page.getByRole("switch", { name: "Search the web" }).click();
    await page.getByText("Not set up, so the agent runs without it.").getByRole("link").click();

    const form = page.getByRole("region", { name: "Web search" });
    await form.getByLabel("Service").selectOption("tavily");
    await form.getByLabel("Address").fill(search.url);
    await form.getByLabel("API key").fill(search.choice.apiKey);
    await form.getByRole("button", { name: "Test" }).click();
    await expect(form).toContainText("found “Rain”");
    await form.getByRole("button", { name: "Save" }).click();
    await expect(form.getByText("Set up", { exact: true })).toBeVisible();
    await expect(form.getByLabel("API key")).toBeEmpty();

    await page.goBack();
    await expect(page.getByRole("switch", { name: "Search the web" })).toBeChecked();
    await expect(page.getByText("It can cite what it finds.")).toBeVisible();
  } finally {
    await search.close();
  }
});

test("the built server finds the script that reads OpenAPI documents", async ({ page }) => {
  const text = "openapi: 3.0.3\npaths: { /items: { get: { operationId: items } } }";
  expect(await team.post(page, "/actions/read-openapi", { text })).toMatchObject({
    operations: [{ name: "items" }],
  });
});
