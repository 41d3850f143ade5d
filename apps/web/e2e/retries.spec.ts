import { expect, test } from "@playwright/test";
import { gate } from "@retinue/testing/model";
import {
  answers,
  button,
  delegationStep,
  download,
  expectAnswer,
  fileLink,
  openStep,
  send,
  strips,
} from "./steps/chat.ts";
import { bash, calling, invoke, listing, saying, scriptedTeam } from "./steps/scripted-team.ts";

const team = scriptedTeam();

test("only the failed subagents are retried, and the new answer keeps the others' files", async ({
  page,
}) => {
  let mended = false;
  const held = gate();
  const counter = await team.agent(page, "Counter", calling([bash("echo 7 > count.txt")], "Seven."));
  const checker = await team.agent(page, "Checker", ({ task }) =>
    mended ? saying("Checked ", held, task) : { status: 400, body: { error: { message: "Out of order." } } },
  );
  const batch = [invoke(counter, "Count the invoices"), invoke(checker, "March"), invoke(checker, "April")];
  await team.chatWith(
    page,
    "Lead",
    (request) => {
      const checked = /Checked \w+/.exec(request.lastUser)?.[0];
      return checked ? { text: `Now: ${checked}.` } : calling(batch, "Two checks are missing.")(request);
    },
    listing(counter, checker),
  );
  await send(page, "Check the quarter");
  await expectAnswer(page, "Two checks are missing.");
  const failures = page.getByRole("group", { name: "Failed subagents" });
  await expect(failures.getByRole("listitem")).toHaveText([/Checker March.*Out of order/, /Checker April/]);

  mended = true;
  await failures.getByRole("checkbox", { name: "April" }).uncheck();
  await button(failures, "Retry 1 subagent").dblclick();
  await expect(strips(page, "Checker")).toHaveCount(1);
  await expect(failures.getByRole("listitem")).toHaveText([/April/]);
  held.open();
  const second = await expectAnswer(page, "Now: Checked March.");
  await expect(second).toContainText("answers again after your retry");
  expect(await download(fileLink(second, "count.txt"))).toBe("7\n");

  await page.reload();
  const first = answers(page).first();
  await expect(delegationStep(first.getByRole("region", { name: "Retries" }), "Checker")).toContainText(
    "Done",
  );
  const failed = delegationStep(first, "Checker").first();
  await openStep(failed);
  await expect(failed).toContainText("You retried it.");
  await expect(failures).toHaveCount(1);
  await button(second, "Retry 1 subagent").click();
  await expectAnswer(page, "Now: Checked April.");
  await expect(answers(page)).toHaveCount(3);
  await expect(failures).toHaveCount(0);

  await first.getByRole("link", { name: "See run" }).click();
  await expect(page.getByRole("treeitem", { name: /^Checker, a retry,/ }).first()).toContainText("(retry)");
});
