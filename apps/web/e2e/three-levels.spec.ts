import { expect, type Page, test } from "@playwright/test";
import type { Script } from "@retinue/testing/model";
import { openChat, publish } from "./steps/builder.ts";
import { approvalCards, attach, button, download, expectAnswer, fileLink, send } from "./steps/chat.ts";
import { bash, byName, calling, invoke, signedInWorkspace } from "./steps/scripted-team.ts";

const scripts: Record<string, Script> = {};
const workspace = signedInWorkspace(byName(scripts));

/** From the open dialog to a written agent. Gives its id. */
async function write(page: Page, name: string, description: string, instructions: string): Promise<string> {
  await button(page, "Create agent").click();
  await expect(page.getByRole("heading", { name, level: 1 })).toBeVisible();
  await page.getByRole("textbox", { name: "Description" }).fill(description);
  await page.getByRole("textbox", { name: "Instructions" }).fill(instructions);
  return new URL(page.url()).pathname.replace("/agents/", "");
}

async function newSubagent(page: Page, name: string): Promise<void> {
  await button(page, "+ Subagent").click();
  await page.getByRole("combobox", { name: "Search agents" }).fill(name);
  await button(page, "New subagent").click();
}

test("a newcomer builds three levels from the top down, tests them, publishes and chats", async ({
  page,
}) => {
  await page.goto(`${workspace.instance().url}/agents`);
  await page.getByText("Start from scratch").click();
  await page.getByRole("dialog").getByLabel("Name").fill("Finance Lead");
  await write(page, "Finance Lead", "Runs the books.", "Give invoices to Auditor.");
  await newSubagent(page, "Auditor");
  const auditor = await write(page, "Auditor", "Audits invoices.", "Give sums to Counter.");
  await newSubagent(page, "Counter");
  const counter = await write(page, "Counter", "Adds up numbers.", "Use the shell.");
  await page.getByRole("radiogroup", { name: "Run commands" }).getByRole("radio", { name: "Ask" }).click();

  const passOn: Script = ({ toolResults }) => ({ text: `${/Total: \d+/.exec(toolResults.join())}` });
  scripts["Finance Lead"] = calling([invoke(auditor, "Audit it")], passOn);
  scripts.Auditor = calling([invoke(counter, "Add it up")], passOn);
  scripts.Counter = calling([bash("echo Total: $((40 + 2))")], passOn);

  await page.getByRole("link", { name: "Finance Lead", exact: true }).click();
  await expect(page.getByRole("list", { name: "Agents it can call" })).toContainText("Audits invoices.");
  await button(page, "Publish").click();
  await expect(page.getByRole("dialog")).toContainText("The drafts of Auditor and Counter do not go live");
  await button(page, "Cancel").click();

  await button(page, "Test").click();
  const panel = page.getByRole("complementary", { name: "Test" });
  await expect(panel).toContainText("Auditor is not published");
  await button(panel, "Publish subagents").click();
  await expect(page.getByRole("dialog").getByRole("checkbox", { checked: true })).toHaveCount(2);
  await button(page.getByRole("dialog"), "Publish").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(panel).not.toContainText("is not published");

  await attach(page, "invoice.csv", "40,2");
  await send(page, "Check this invoice");
  await expect(approvalCards(panel)).toContainText("Finance Lead → Auditor → Counter");
  await button(panel, "Stop").click();
  await expect(panel.getByRole("region", { name: "Subagents" })).toHaveCount(0);
  await expect(approvalCards(panel)).toHaveCount(0);
  await button(panel, "Files of this chat").click();
  const files = panel.getByRole("complementary", { name: "Files of this chat" });
  expect(await download(fileLink(files, "invoice.csv"))).toBe("40,2");
  await button(panel, "New test").click();
  await send(page, "Check it again");
  await button(approvalCards(panel), "Approve").click();
  await expectAnswer(page, "Total: 42");

  await publish(page);
  await openChat(page);
  await expect(panel).toBeHidden();
  await send(page, "Check the next one");
  await button(approvalCards(page), "Approve").click();
  await expectAnswer(page, "Total: 42");
});
