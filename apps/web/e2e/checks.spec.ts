import { expect, type Page, test } from "@playwright/test";
import { Agent, type AgentPatch, Integration, mentionText } from "@retinue/contracts";
import { callApi } from "./steps/api.ts";
import { listing, scriptedTeam } from "./steps/scripted-team.ts";

const team = scriptedTeam();
const silent = () => ({ text: "Unused." });

const call = (page: Page, route: string, data?: object) => callApi(page, team.instance().url, route, data);
const draft = async (page: Page, name: string, config: AgentPatch = {}) =>
  Agent.parse(await call(page, "POST /agents", { name, ...config })).id;
const live = (page: Page, name: string, description: string, config: AgentPatch = {}) =>
  team.agent(page, name, silent, { description, ...config });

test("set-up checks follow the draft, leave the field being typed in where it is, and mend with a click", async ({
  page,
}) => {
  const id = await draft(page, "Lead");
  await page.goto(`${team.instance().url}/agents/${id}`);
  const checks = page.getByRole("region", { name: "Set-up checks" });
  await expect(checks).toContainText("They start once you write");

  const gone = await live(page, "Archivist", "Files things");
  const unready = await draft(page, "Auditor", { description: "Audits the books" });
  const loose = await live(page, "Writer", "Writes reports");
  const books = {
    kind: "http",
    name: "Books",
    address: "https://books.example.com",
    auth: { type: "header" },
  };
  const integration = Integration.parse(await call(page, "POST /integrations", books));
  const add = [{ name: "read", method: "GET", path: "/" }];
  await call(page, `PATCH /integrations/${integration.id}/actions`, { add });
  await call(page, `PATCH /agents/${id}`, {
    description: "Leads finance",
    instructions: `Ask Auditor, then ${mentionText("agent", loose, "Writer")}.`,
    integrations: [{ id: integration.id, tools: [`${integration.slug}__read`] }],
    ...listing(gone, unready),
  });
  await call(page, `DELETE /agents/${gone}`);
  await page.reload();
  await expect(checks).toContainText("4 problems");
  const row = (words: string) => checks.getByRole("listitem").filter({ hasText: words });

  await row("Archivist was deleted").getByRole("button", { name: "Remove" }).click();
  await expect(checks).toContainText("3 problems");
  await expect(row("mention Writer")).toBeHidden();
  await checks.getByRole("button", { name: "Show all" }).click();
  await row("mention Writer").getByRole("button", { name: "Attach again" }).click();
  await expect(page.getByRole("list", { name: "Agents it can call" })).toContainText("Writer");
  await expect(checks).toContainText("2 problems");

  await page.getByRole("region", { name: "Budget" }).locator("summary").click();
  const cost = page.getByLabel("Cost", { exact: true });
  await cost.fill("5");
  const top = async () => Math.round((await cost.boundingBox())?.y ?? 0);
  const before = await top();
  await expect(checks).toContainText("has no price");
  expect(Math.abs((await top()) - before)).toBeLessThanOrEqual(1);
  await cost.fill("");
  await expect(checks).toContainText("2 problems");

  await row("no default connection to Books").getByRole("button", { name: "Connect" }).click();
  await page.getByLabel("Key or token").fill("key");
  await page.getByLabel("Key or token").press("Enter");
  await expect(checks).toContainText("1 problem");

  await page.getByRole("button", { name: "Publish", exact: true }).click();
  const dialog = page.getByRole("dialog");
  await expect(dialog).toContainText("Auditor cannot be called until you publish it");
  await dialog.getByRole("button", { name: "Publish it" }).click();
  await expect(dialog).toContainText("All is well");
  expect(await call(page, `GET /agents/${unready}`)).toMatchObject({ version: 1 });
});

test("the team map shows every level with its problems, and a click or Enter opens an agent", async ({
  page,
}) => {
  const clerk = await live(page, "Clerk", "Fetches records");
  const unready = await draft(page, "Translator", { description: "Translates letters" });
  const auditor = await live(page, "Auditor", "Audits the books", listing(clerk, unready));
  const id = await live(page, "Lead", "Leads finance", {
    instructions: "Ask Auditor.",
    delegation: { agents: [{ id: auditor }], maxDepth: 1 },
  });
  await call(page, `PATCH /agents/${clerk}`, listing(id));
  await call(page, `POST /agents/${clerk}/publish`, {});

  await page.goto(`${team.instance().url}/agents/${id}?tab=map`);
  const map = page.getByRole("region", { name: "Who can call whom" });
  const card = (name: string) => map.getByRole("link", { name, exact: true });
  await expect(card("Clerk")).toContainText("Beyond the depth limit");
  await expect(card("Translator")).toHaveAccessibleDescription(/which Auditor calls, cannot be called until/);
  await expect(map.getByText("Cycle", { exact: true })).toBeVisible();
  await expect(page.getByRole("region", { name: "Set-up checks" })).toContainText(
    "Lead → Auditor → Clerk → Lead",
  );
  await page.getByRole("button", { name: "Raise the limit to 2" }).click();
  await expect(card("Clerk")).not.toContainText("Beyond the depth limit");

  await card("Lead").click();
  await expect(page.getByRole("tab", { name: "Set-up", selected: true })).toBeVisible();
  await page.getByRole("tab", { name: "Team map" }).click();
  await card("Auditor").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Auditor");
  await page.getByRole("tab", { name: "Team map" }).click();
  await card("Translator").press("Enter");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Translator");

  await page.getByRole("tab", { name: "Team map" }).click();
  await expect(card("Translator")).toBeVisible();
  await page.getByRole("button", { name: "Add a subagent" }).click();
  await expect(page.getByRole("heading", { name: "Subagents" })).toBeFocused();
});
