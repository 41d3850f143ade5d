import { expect, type Page, test } from "@playwright/test";
import { WHOLE_WORKSPACE } from "@retinue/contracts";
import { callApi } from "./steps/api.ts";
import { button, composer, expectAnswer, openStep, send } from "./steps/chat.ts";
import { bash, calling, scriptedTeam } from "./steps/scripted-team.ts";

const team = scriptedTeam();

const editorsNote = (page: Page) => page.getByRole("note").filter({ hasText: "editors can read" });

async function openLastRequest(page: Page) {
  const calls = page.getByRole("group", { name: "Model call" });
  await expect(calls).toHaveCount(2);
  await openStep(calls.last());
  return page.getByRole("region", { name: "Request as sent" });
}

test("a user reads a request without its instructions, and its editor whole once the chat says so", async ({
  page,
  browser,
}) => {
  const { url } = team.instance();
  const id = await team.agent(page, "Lead", calling([bash("echo 42")], "It is 42."));
  await callApi(page, url, `PATCH /agents/${id}/sharing`, {
    changes: [{ subjectId: WHOLE_WORKSPACE, role: "user" }],
  });
  const user = await team.colleague(browser, "User");
  await user.goto(`${url}/?agent=${id}`);
  await expect(composer(user)).toBeVisible();
  await expect(editorsNote(user)).toHaveCount(0);

  await page.goto(`${url}/settings/workspace`);
  await page.getByRole("switch", { name: "Let editors read their agents’ runs" }).click();
  await expect(page.getByText(/^On since/)).toBeVisible();

  await user.reload();
  await expect(editorsNote(user)).toBeVisible();
  await send(user, "What is the total?");
  const answer = await expectAnswer(user, "It is 42.");
  await expect(editorsNote(user)).toBeVisible();
  await answer.getByRole("link", { name: "See run" }).click();
  const partial = await openLastRequest(user);
  await expect(partial).toContainText("only the agent’s editors see them");
  await expect(partial.getByRole("figure", { name: "result of bash" })).toContainText("42");
  await expect(partial).not.toContainText("Follow the script");

  await page.goto(`${url}${new URL(user.url()).pathname}`);
  const whole = await openLastRequest(page);
  await expect(whole.getByRole("figure", { name: "system prompt" })).toContainText(
    "Follow the script of Lead.",
  );
  await whole.getByRole("button", { name: /^\d+ tools$/ }).click();
  await button(whole, "bash").click();
  await expect(whole.getByRole("figure", { name: "parameters" })).toContainText('"command"');
  await whole.getByRole("radio", { name: "Raw JSON" }).click();
  await expect(whole.getByRole("figure", { name: "request" })).toContainText('"model": "scripted"');
  await button(whole, "Copy request").click();
  await expect(button(whole, "Copied")).toBeVisible();

  await page.goto(`${url}/agents/${id}`);
  await button(page, "Test").click();
  await expect(editorsNote(page)).toBeVisible();
});
