import { expect, type Page, test } from "@playwright/test";
import {
  answers,
  button,
  composer,
  expectAnswer,
  messages,
  questionCards,
  send,
  sentMessages,
} from "./steps/chat.ts";
import { calling, NEVER, saying, scriptedTeam } from "./steps/scripted-team.ts";

const team = scriptedTeam();

const options = (page: Page) => page.getByRole("listbox", { name: "Suggestions" }).getByRole("option");
const addressee = (page: Page) => page.getByRole("group", { name: "Addressee" });

async function command(page: Page, typed: string, offered: string) {
  await composer(page).fill(typed);
  await expect(options(page).first()).toContainText(offered);
  await composer(page).press("Enter");
}

test("@ sends one message to another agent, and / runs commands", async ({ page }) => {
  let checks = 0;
  await team.agent(page, "Invoice Checker", ({ lastUser }) => ({ text: `Check ${++checks}: ${lastUser}` }), {
    description: "Checks invoices against their orders.",
  });
  await team.agent(
    page,
    "Inquirer",
    calling([{ name: "ask_user", arguments: { question: "Which?" } }], "Noted"),
  );
  await team.chatWith(page, "Lead", ({ lastUser }) =>
    lastUser === "slowly" ? saying("Thinking", NEVER) : { text: `Lead: ${lastUser}` },
  );

  await composer(page).pressSequentially("@in");
  await expect(options(page)).toHaveCount(2);
  await composer(page).press("ArrowDown");
  await expect(options(page).last()).toHaveAttribute("aria-selected", "true");
  await composer(page).pressSequentially("v");
  await composer(page).dispatchEvent("keydown", { key: "Enter", isComposing: true });
  await expect(composer(page)).toHaveValue("@inv");
  await composer(page).press("Enter");
  await composer(page).pressSequentially("No. 7");
  await page.reload();
  await expect(addressee(page)).toContainText("Invoice Checker");
  await expect(composer(page)).toHaveValue("No. 7");
  await composer(page).press("Enter");
  await expect(await expectAnswer(page, "Check 1: No. 7")).toHaveAccessibleName(
    "Answer from Invoice Checker",
  );
  await expect(messages(page).getByText(/^To .*Invoice Checker$/)).toBeVisible();
  await expect(addressee(page)).toBeHidden();

  await command(page, "/re", "/retry");
  await expectAnswer(page, "Check 2: No. 7");
  await button(page, "Edit message").click();
  await page.getByRole("textbox", { name: "Edit your message" }).fill("No. 8");
  await page.keyboard.press("Enter");
  await expectAnswer(page, "Check 3: No. 8");

  await send(page, "/etc/hosts is for a@invoice.example @");
  await expectAnswer(page, "Lead: /etc/hosts is for a@invoice.example @");

  await composer(page).fill("hi ");
  await button(page, "Address another agent").click();
  await options(page).filter({ hasText: "Inquirer" }).click();
  await button(page, "Do not send to Inquirer").click();
  await composer(page).pressSequentially("@inq");
  await expect(options(page)).toHaveCount(1);
  await composer(page).press("Escape");
  await composer(page).press("Enter");
  await expectAnswer(page, "Lead: hi @inq");

  await composer(page).fill("@Inquirer ask me");
  await expect(composer(page)).toHaveValue("ask me");
  await composer(page).press("Enter");
  await expect(questionCards(page)).toBeVisible();
  await expect(addressee(page)).toContainText(/Inquirer.*waiting for you/);
  await send(page, "The blue one");
  await expectAnswer(page, "Noted");

  await send(page, "slowly");
  await expect(answers(page).last()).toContainText("Thinking");
  await command(page, "/stop", "/stop");
  await expectAnswer(page, "Thinking");
  await command(page, "/files", "/files");
  await expect(page).toHaveURL(/panel=files/);
  await command(page, "/new", "/new");
  await expect(page.getByRole("heading", { name: "Lead", level: 1 })).toBeVisible();
});

test("a template is saved, attached, shared, made into an agent and deleted", async ({ page, browser }) => {
  await team.chatWith(page, "Lead", () => ({ text: "Done" }));
  const dialog = page.getByRole("dialog");
  await command(page, "Remind {{顧客}} to pay by {{day}}.\n/sa", "/save");
  await dialog.getByLabel("Name").fill("Reminder");
  await expect(dialog).toContainText("Variables: 顧客, day");
  await button(dialog, "Save template").click();
  await expect(dialog).toBeHidden();

  await command(page, "/rem", "Reminder");
  await expect(page.getByLabel("顧客")).toBeFocused();
  await page.keyboard.type("<b>{{day}}</b>");
  await page.keyboard.press("Enter");
  await expect(page.getByText("Fill in “day”.")).toBeVisible();
  await expect(page.getByLabel("day", { exact: true })).toBeFocused();
  await page.keyboard.type("Friday");
  await page.reload();
  await expect(page.getByLabel("day", { exact: true })).toHaveValue("Friday");
  await expect(composer(page)).toBeFocused();
  await send(page, "Be kind.");
  await expect(sentMessages(page)).toHaveText("Remind <b>{{day}}</b> to pay by Friday.\n\nBe kind.");
  await expect(page.getByRole("group", { name: "Template: Reminder" })).toBeHidden();

  await command(page, "/templates", "/templates");
  const rows = page.getByRole("list", { name: "Templates" }).getByRole("listitem");
  await expect(rows).toContainText(["Private"]);
  await button(page, "Actions for Reminder").click();
  await page.getByRole("menuitem", { name: "Edit or share" }).click();
  await dialog.getByText("Everyone", { exact: true }).click();
  await button(dialog, "Save template").click();
  await expect(rows).toContainText(["Everyone"]);

  const colleague = await team.colleague(browser, "Colleague");
  await colleague.goto(`${team.instance().url}/library/templates?search=pay`);
  await button(colleague, "Actions for Reminder").click();
  await colleague.getByRole("menuitem", { name: "Start an agent from this" }).click();
  await colleague.getByLabel("顧客").fill("tenants");
  await colleague.getByLabel("day", { exact: true }).fill("the 5th");
  await button(colleague, "Create agent").click();
  await expect(colleague.getByRole("textbox", { name: "Instructions" })).toHaveText(
    "Remind tenants to pay by the 5th.",
  );

  await button(page, "Actions for Reminder").click();
  await page.getByRole("menuitem", { name: "Use in a new chat" }).click();
  await expect(page.getByRole("group", { name: "Template: Reminder" })).toContainText("to pay by");
  await page.goBack();
  await button(page, "Actions for Reminder").click();
  await page.getByRole("menuitem", { name: "Delete" }).click();
  await button(dialog, "Delete template").click();
  await expect(page.getByText("No templates yet")).toBeVisible();
});
