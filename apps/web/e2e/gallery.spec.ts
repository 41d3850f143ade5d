import { expect, test } from "@playwright/test";
import type { Script } from "@retinue/testing/model";
import { button, expectAnswer, send } from "./steps/chat.ts";
import { byName, invoke, signedInWorkspace } from "./steps/scripted-team.ts";

/** It knows whom to call only from the mentions in its instructions. */
const researchLead: Script = ({ system, toolResults }) => {
  const id = /Call Topic Researcher \(agent_id "(.+?)"\)/.exec(system)?.[1] ?? "";
  if (toolResults.length === 0) return { calls: [invoke(id, "Cost"), invoke(id, "Upkeep")] };
  return { text: `${JSON.stringify(toolResults).match(/A finding/g)?.length} findings came back.` };
};

const workspace = signedInWorkspace(
  byName({ "Research Lead": researchLead, "Topic Researcher": () => ({ text: "A finding" }) }),
);

test("a newcomer previews a team, adds it once, and it delegates", async ({ page }) => {
  const { url } = workspace.instance();
  await page.goto(`${url}/agents`);
  await page.getByRole("link", { name: "Pick from the gallery" }).click();
  await button(page, "Parallel research").click();
  const preview = page.getByRole("dialog", { name: "Parallel research" });
  const members = preview.getByRole("list", { name: "Members" }).getByRole("listitem");
  await expect(members).toContainText(["Research Lead", "Topic Researcher", "Fact Checker"]);
  await members.first().getByText("Calls the others").click();
  await expect(preview.getByText("Call Topic Researcher once for each part")).toBeVisible();
  await expect(preview.getByRole("link", { name: "Set up web search" })).toBeVisible();

  await button(preview, "Add team").dblclick();
  await expect(button(preview, "Added")).toBeDisabled();
  await expect(preview.getByRole("link", { name: "Chat" })).toBeFocused();
  await preview.getByRole("link", { name: "Chat" }).click();
  await send(page, "Compare two boilers.");
  await expectAnswer(page, "2 findings came back.");

  await page.goto(`${url}/agents`);
  await expect(page.getByRole("list", { name: "Agents" }).getByRole("listitem")).toHaveCount(3);
  await page.getByRole("link", { name: "Gallery", exact: true }).click();
  await expect(page.getByRole("listitem").filter({ hasText: "Added" })).toHaveText([/Parallel research/]);
});
