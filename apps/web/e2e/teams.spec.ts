import { expect, test } from "@playwright/test";
import { scriptedTeam } from "./steps/scripted-team.ts";

const team = scriptedTeam();

const markdown = (name: string, fields: string) => ({
  name: `${name}.md`,
  mimeType: "text/markdown",
  buffer: Buffer.from(`---\nname: ${name}\n${fields}\n---\nHelp.`),
});

test("files are previewed and imported, and their export changes nothing", async ({ page }, testInfo) => {
  await team.post(page, "/agents", { name: "Lead" });
  await page.goto(`${team.instance().url}/agents`);
  const dialog = page.getByRole("dialog");
  const submit = dialog.getByRole("button", { name: "Import", exact: true });
  async function openImport() {
    await page.getByRole("button", { name: "Import or export" }).click();
    await page.getByRole("menuitem", { name: "Import" }).click();
  }
  const lead = markdown("Lead", "subagents: [Clerk]");

  await openImport();
  await dialog.getByLabel("Files").setInputFiles([lead]);
  await expect(dialog.getByRole("alert")).toContainText('Lead.md, line 3: There is no agent named "Clerk"');
  await expect(submit).toBeDisabled();
  await dialog.getByLabel("Files").setInputFiles([lead, markdown("Clerk", "color: red")]);
  await expect(dialog).toContainText("+subagents:");
  await expect(dialog).toContainText("color is not carried over");
  await submit.click();
  await expect(page.getByRole("list", { name: "Agents" })).toContainText("Clerk");

  await page.getByRole("link", { name: "Lead", exact: true }).click();
  await page.getByRole("button", { name: "More actions" }).click();
  const downloading = page.waitForEvent("download");
  await page.getByRole("menuitem", { name: "Export with subagents" }).click();
  const zip = testInfo.outputPath("Lead.zip");
  await (await downloading).saveAs(zip);
  await page.goBack();
  await openImport();
  await dialog.getByLabel("Files").setInputFiles(zip);
  await expect(dialog).toContainText("the workspace already matches these files");
});
