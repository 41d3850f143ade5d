import { expect, type Page, test } from "@playwright/test";
import { Agent } from "@retinue/contracts";
import { gate, type Script } from "@retinue/testing/model";
import { callApi } from "./steps/api.ts";
import { button, delegationStep, expectAnswer, messages, send } from "./steps/chat.ts";
import { byName, calling, invoke, listing, signedInWorkspace } from "./steps/scripted-team.ts";

const scripts: Record<string, Script> = {};
const workspace = signedInWorkspace(byName(scripts));
const url = (path: string) => `${workspace.instance().url}${path}`;
const api = (page: Page, route: string, body?: object) => callApi(page, url(""), route, body);

const row = (page: Page, name: string) => page.getByRole("listitem", { name, exact: true });
const description = (page: Page) => page.getByRole("textbox", { name: "Description" });

const create = (name: string, description: string, instructions: string) => ({
  name: "create_agent",
  arguments: { name, description, instructions },
});

test("a described team is reviewed, published by the person, and works", async ({ page }) => {
  const finishing = gate();
  scripts.Builder = async ({ messages, toolResults }) => {
    if (messages.length === 1) {
      const checker = create("Invoice Checker", "Checks invoices for errors.", "Add up every line.");
      return { calls: [checker, create("Spare Hand", "Does odd jobs.", "Help out.")] };
    }
    if (toolResults.length === 2) {
      const [checker, spare] = toolResults.map((text) => JSON.parse(text));
      scripts["Finance Lead"] = calling([invoke(checker.id, "Check it")], "The invoice is right.");
      const lead = create("Finance Lead", "Runs finance.", `Send invoices to ${checker.mention}.`);
      return { calls: [{ ...lead, arguments: { ...lead.arguments, subagents: [spare.id] } }] };
    }
    await finishing;
    return { text: "Your team is drafted." };
  };
  scripts["Invoice Checker"] = () => ({ text: "It adds up." });

  await page.goto(url("/agents/builder"));
  await expect(page.getByRole("button", { name: /^A finance team/ })).toBeVisible();
  await send(page, "A team for invoices");
  await expect(row(page, "Created Finance Lead")).toContainText("Runs finance.");
  await expect(messages(page)).toContainText("Created Invoice Checker");
  await expect(button(page, "Publish these 3 agents")).toBeDisabled();
  finishing.open();
  await expectAnswer(page, "Your team is drafted.");

  await page.goto(url(`/chat/${new URL(page.url()).searchParams.get("chat")}`));
  await button(row(page, "Created Invoice Checker"), "Accept").click();
  await expect(row(page, "Created Invoice Checker")).toContainText("Accepted");

  await button(page, "New builder chat").click();
  await button(page, "Earlier chats").click();
  await page.getByRole("menuitemradio", { name: "A team for invoices" }).click();
  await button(row(page, "Created Spare Hand"), "Undo").click();
  await button(page, "Publish these 2 agents").click();
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveText([
    /Invoice Checker/,
    /Finance Lead/,
  ]);
  await button(page.getByRole("dialog"), "Publish").click();
  await expect(row(page, "Created Finance Lead")).toContainText("Accepted");

  await row(page, "Finance Lead").getByRole("link", { name: "Chat" }).click();
  await expect(page.getByRole("heading", { name: "Finance Lead" })).toBeVisible();
  await send(page, "Is this invoice right?");
  const answer = await expectAnswer(page, "The invoice is right.");
  await expect(delegationStep(answer, "Invoice Checker")).toBeVisible();
});

test("beside the editor, changes land and are undone, and texts are written on request", async ({ page }) => {
  const agent = async (config: object) => Agent.parse(await api(page, "POST /agents", config)).id;
  const checker = await agent({ name: "Checker", description: "Checks sums." });
  const id = await agent({ name: "Lead", instructions: "Be brief.", ...listing(checker) });
  scripts.Builder = (request) => {
    const agent_id = /"id":"(\w+)"/.exec(request.system)?.[1];
    const edit = { name: "edit_agent", arguments: { agent_id, description: request.lastUser } };
    const rename = { name: "edit_agent", arguments: { agent_id, name: "Chief" } };
    return calling([edit, rename], `Done: ${request.lastUser}`)(request);
  };

  await page.goto(url(`/agents/${id}?side=builder`));
  await send(page, "Leads the books.");
  await expect(description(page)).toHaveValue("Leads the books.");
  await expectAnswer(page, "Done");
  await description(page).fill("My own words.");
  await button(page, "Review").click();
  await button(page, "Undo all").click();
  const changes = page.getByRole("region", { name: "Changes" });
  await expect(changes).toContainText(/The description of \w+ changed again/);
  await expect(page.getByRole("textbox", { name: "Name", exact: true })).toHaveValue("Lead");
  await description(page).fill("Leads the books.");
  await button(changes, "Undo").click();
  await expect(description(page)).toHaveValue("");
  await button(page, "Close Builder").click();

  const dialog = page.getByRole("dialog");
  scripts["Write for me"] = () => ({ status: 401, body: { error: { message: "Wrong key" } } });
  await button(page, "Write it for me").first().click();
  await expect(dialog.getByRole("alert")).toContainText("Nothing was written.");
  scripts["Write for me"] = () => ({ text: '"Leads a team."' });
  await button(dialog, "Try again").click();
  await button(dialog, "Use this description").click();
  await expect(description(page)).toHaveValue("Leads a team.");

  scripts["Write for me"] = () => ({ text: "When to delegate:\n- Sums go to Checker." });
  await button(page, "Write “when to delegate” for me").first().click();
  await expect(dialog).toContainText("Sums go to @Checker.");
  await button(dialog, "Add to the instructions").click();
  await expect
    .poll(async () => Agent.parse(await api(page, `GET /agents/${id}`)).instructions)
    .toBe(`Be brief.\n\nWhen to delegate:\n- Sums go to @[Checker](agent:${checker}).`);

  await api(page, `DELETE /providers/${workspace.providerId()}`);
  await page.goto(url("/agents/builder"));
  await expect(page.getByRole("link", { name: "Open Models" })).toBeVisible();
});
