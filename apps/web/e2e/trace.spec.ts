import { expect, test } from "@playwright/test";
import { gate } from "@retinue/testing/model";
import { approvalCards, button, openActivity, send } from "./steps/chat.ts";
import { bash, calling, invoke, listing, scriptedTeam } from "./steps/scripted-team.ts";

const team = scriptedTeam();

test("the run page follows a live tree, and leads to its first error and to any step", async ({ page }) => {
  const held = gate();
  const summer = await team.agent(
    page,
    "Summer",
    calling([bash("echo no such ledger; exit 3")], "It is 41."),
  );
  const checker = await team.agent(
    page,
    "Checker",
    calling([invoke(summer, "Add up March")], "Checked."),
    listing(summer),
  );
  const filer = await team.agent(page, "Filer", calling([bash("true")], "Filed."), {
    approvals: { bash: "ask" },
  });
  const slow = await team.agent(page, "Slow", () => held.then(() => ({ text: "Late." })));
  const quick = await team.agent(page, "Quick", () => ({ text: "Fine." }));
  const parts = Array.from({ length: 30 }, (_, n) => invoke(quick, `Invoice ${n + 1}`));
  const batch = [
    invoke(checker, "Check March"),
    invoke(slow, "Take your time"),
    invoke(filer, "File it"),
    ...parts,
  ];
  await team.chatWith(page, "Lead", calling(batch, "All done."), listing(checker, slow, filer, quick));
  await send(page, "Close the books");
  await expect(page.getByRole("region", { name: "Subagents" }).getByRole("listitem")).toHaveCount(2);
  await button(approvalCards(page), "Approve").click();

  const tree = page.getByRole("tree", { name: "Runs" });
  const row = (name: string) => tree.getByRole("treeitem", { name: new RegExp(`^${name},`) });
  const selected = tree.getByRole("treeitem", { selected: true });
  const totals = page.getByRole("region", { name: "Totals" });
  await (await openActivity(page, "Slow")).getByRole("link", { name: "See run" }).click();
  await expect(selected).toHaveAccessibleName(/^Slow, Take your time, Working/);
  await expect(row("Filer")).toHaveAccessibleName(/Done.*Waiting on a person/);
  await expect(totals).toContainText("35 runs");

  await test.step("news undoes no fold, selection or scroll", async () => {
    for (const key of ["Home", "ArrowDown", "ArrowLeft", "End", "Enter"]) await tree.press(key);
    await expect(selected).toHaveAccessibleName(/^Quick, Invoice 30,/);
    await tree.evaluate((element) => element.scrollTo(0, 20));
    held.open();
    await expect(totals.getByRole("status")).toHaveText("Done");
    await expect(tree).toHaveJSProperty("scrollTop", 20);
    await expect(selected).toHaveAccessibleName(/^Quick, Invoice 30,/);
    await expect(row("Checker")).toHaveAttribute("aria-expanded", "false");
    await expect(row("Summer")).toHaveCount(0);
    await expect(row("Slow")).toHaveAccessibleName(/on the critical path/);
    await expect(row("Checker")).not.toHaveAccessibleName(/on the critical path/);
  });

  await test.step("the address is a link to what is selected", async () => {
    await page.reload();
    await expect(selected).toHaveAccessibleName(/^Quick, Invoice 30,/);
    await expect(selected).toBeInViewport();
    for (const key of ["Home", "ArrowDown", "ArrowLeft"]) await tree.press(key);
    await button(page, "Go to first error").click();
    await expect(selected).toHaveAccessibleName(/^Summer, .*1 failed step/);
    await expect(page).toHaveURL(/\?step=/);
  });
  const errorUrl = page.url();
  const step = page.getByRole("region", { name: "Selected run" }).getByText("no such ledger").last();
  await expect(step).toBeInViewport();

  await test.step("on a phone, a search leads to the step", async () => {
    await row("Lead").click();
    await page.setViewportSize({ width: 390, height: 800 });
    await page.getByRole("searchbox", { name: "Search this tree" }).fill("SUCH ledger");
    await page
      .getByRole("region", { name: "Matches" })
      .getByRole("button", { name: /Summer Tool result/ })
      .click();
    await expect(page).toHaveURL(errorUrl);
    await expect(step).toBeInViewport();
  });

  await page.getByRole("link", { name: "Back to the chat" }).click();
  await expect(page.getByRole("region", { name: "Messages" })).toContainText("All done.");
  await page.goBack();
  await expect(selected).toHaveAccessibleName(/^Summer,/);
});
