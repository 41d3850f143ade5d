import { expect, test } from "@playwright/test";
import { DEMO_TEAM } from "@retinue/contracts";
import { answers, button, composer, expectAnswer, fileLink } from "./steps/chat.ts";
import { scriptedTeam } from "./steps/scripted-team.ts";

const team = scriptedTeam({ workers: 0, env: { RETINUE_SANDBOX: "just-bash" } });

test("a chat says that no worker runs, then names the demo model and the simulated shell", async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await team.post(page, "/demo", {});
  await page.goto(team.instance().url);
  await page.getByRole("button", { name: "Try it with sample invoices" }).click();
  await expect(composer(page)).toHaveValue(DEMO_TEAM.firstMessage);
  await button(page, "Send").click();
  await expect(page.getByText("npx pnpm retinue worker")).toBeVisible();
  await expect(answers(page)).toContainText("Queued");

  await team.instance().startWorker();
  const answer = await expectAnswer(page, "Scripted demo");
  await expect(fileLink(answer, "invoice-report.md")).toBeVisible();
  await expect(page.getByText("npx pnpm retinue worker")).toBeHidden();
  await expect(page.getByText("Commands run in just-bash")).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);

  await page.goto(
    `${team.instance().url}/agents/${await team.agent(page, "Plain", () => ({ text: "Hello" }))}`,
  );
  await expect(page.getByRole("region", { name: "Tools" })).toContainText("just-bash");
});
