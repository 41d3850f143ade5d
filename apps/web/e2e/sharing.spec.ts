import { expect, type Page, test } from "@playwright/test";
import { z } from "zod";
import { callApi } from "./steps/api.ts";
import { addSubagent, openChat } from "./steps/builder.ts";
import { openSettings } from "./steps/people.ts";
import { scriptedTeam } from "./steps/scripted-team.ts";
import { addToShare, missingAccess, openShare, saveShare, shareDialog } from "./steps/sharing.ts";

const team = scriptedTeam();
let admin: Page;
let author: Page;
let reader: Page;

test.beforeEach(async ({ page, browser }) => {
  admin = page;
  author = await team.colleague(browser, "Author");
  reader = await team.colleague(browser, "Reader");
});

const send = (page: Page, route: string, data: object = {}) =>
  callApi(page, team.instance().url, route, data);

async function published(page: Page, name: string, subagentIds: string[] = []): Promise<string> {
  const delegation = { agents: subagentIds.map((id) => ({ id })) };
  const config = { name, description: `What ${name} does.`, instructions: "For editors only.", delegation };
  const { id } = z.object({ id: z.string() }).parse(await send(page, "POST /agents", config));
  await send(page, `POST /agents/${id}/publish`);
  return id;
}

const open = (page: Page, id: string) => page.goto(`${team.instance().url}/agents/${id}`);

test("a share names the missing access at every depth, grants or requests it, and gives a user only Chat", async () => {
  const checker = await published(admin, "Checker", [await published(admin, "Ledger")]);
  await open(admin, checker);
  await openShare(admin);
  await addToShare(admin, "Test Author", "Editor");
  await missingAccess(admin).getByRole("checkbox", { name: "Grant access to Test Author" }).uncheck();
  await saveShare(admin);

  const lead = await published(author, "Coordinator", [checker]);
  await open(reader, lead);
  await expect(reader.getByRole("heading", { name: "This agent is not here" })).toBeVisible();

  await open(author, lead);
  await openShare(author);
  await addToShare(author, "Test Reader");
  await expect(missingAccess(author)).toHaveText([
    /Checker.*No access: Test Reader.*Grant access to Test Reader/,
    /Ledger through Checker.*No access: Test Author and Test Reader.*Request access .* from Test Owner/,
  ]);
  await saveShare(author);
  await expect(author.getByText("Granted access to Checker. Requested access to Ledger.")).toBeVisible();
  await expect(author.getByText("no access to Ledger. Access has been requested.")).toBeVisible();

  await reader.reload();
  await expect(reader.getByText("What Coordinator does.")).toBeVisible();
  await expect(reader.getByLabel("Instructions")).toHaveCount(0);
  await openChat(reader);
});

test("attaching a subagent that the audience lacks warns, and only Review opens the dialog", async () => {
  await published(author, "Archivist");
  const id = await published(author, "Librarian");
  await open(author, id);
  await openShare(author);
  await shareDialog(author).getByRole("combobox", { name: "Add people" }).fill("everyone");
  await expect(shareDialog(author).getByRole("option", { name: "Everyone in" })).toBeVisible();
  for (const key of ["Enter", "ArrowDown", "Escape"]) await author.keyboard.press(key);
  await expect(shareDialog(author).getByRole("listbox")).toBeHidden();
  await saveShare(author);

  await addSubagent(author, "Archivist");
  const warning = author.getByText("have no access to Archivist");
  await expect(warning).toBeVisible();
  await expect(shareDialog(author)).toHaveCount(0);
  await author.getByRole("button", { name: "Review" }).click();
  await expect(missingAccess(author)).toHaveText([/No access: Test Owner and Test Reader/]);
  await saveShare(author);
  await expect(warning).toBeHidden();

  await author.getByLabel("If someone lacks access").selectOption("Leave it out");
  await expect
    .poll(async () => (await author.request.get(`${team.instance().url}/api/v1/agents/${id}`)).json())
    .toMatchObject({ delegation: { onNoAccess: "hide" } });
});

test("unpublishing and deleting first name the parents, and an admin can give an agent a new owner", async () => {
  const id = await published(author, "Translator");
  const parent = await published(author, "Publisher", [id]);
  await open(author, id);
  await expect(author.getByRole("list", { name: "Used by" })).toContainText("Publisher");
  await author.getByRole("button", { name: "More actions" }).click();
  await author.getByRole("menuitem", { name: "Unpublish" }).click();
  await expect(author.getByRole("dialog").getByRole("link")).toHaveText(["Publisher"]);
  await author.getByRole("button", { name: "Unpublish agent" }).click();
  await expect(author.getByText("Not published", { exact: true })).toBeVisible();

  await admin.goto(team.instance().url);
  await openSettings(admin, "All agents");
  await admin.getByLabel("Search by name").fill("Translator");
  await admin.getByRole("button", { name: "Change access to Translator" }).click();
  await admin.getByRole("button", { name: "Remove Test Author" }).click();
  await admin.getByRole("button", { name: "Save" }).click();
  await expect(shareDialog(admin).getByRole("alert")).toContainText("needs an owner who is a person");
  await addToShare(admin, "Test Reader", "Owner");
  await saveShare(admin);
  await expect(admin.getByRole("list", { name: "All agents" }).getByRole("listitem")).toHaveText([
    /Owned by Test Reader · Private/,
  ]);

  await open(author, parent);
  await expect(author.getByRole("list", { name: "Agents it can call" })).toContainText(
    /Translator.*You have no access/,
  );

  await open(reader, id);
  await reader.getByRole("button", { name: "More actions" }).click();
  await reader.getByRole("menuitem", { name: "Delete agent" }).click();
  await expect(reader.getByRole("dialog")).toContainText("1 agent that you cannot see. Ask Test Author.");
  await reader.getByRole("button", { name: "Delete agent" }).click();
  await expect(reader).toHaveURL(`${team.instance().url}/agents`);
});
