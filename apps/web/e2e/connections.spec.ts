import { expect, test } from "@playwright/test";
import { Integration } from "@retinue/contracts";
import { startMcpServer } from "@retinue/testing/mcp";
import { consent, startOAuthServer, startProtectedMcpServer } from "@retinue/testing/oauth";
import { z } from "zod";
import { composer } from "./steps/chat.ts";
import { connectCard, connectFromCard, openConsentPage, signInThrough } from "./steps/connections.ts";
import { calling, invoke, listing, scriptedTeam } from "./steps/scripted-team.ts";

const SignIn = z.object({ url: z.string() });

const team = scriptedTeam();
const servers: { close(): Promise<unknown> }[] = [];
test.afterAll(() => Promise.all(servers.map((server) => server.close())));

test("a person connects from the card, is asked again when it ends, and manages their connections", async ({
  page,
}) => {
  const oauth = await startOAuthServer();
  const crm = await startProtectedMcpServer(oauth, { tools: [{ name: "whoami", readOnly: true }] });
  const desk = await startMcpServer({
    tools: [],
    authorize: ({ headers }) => (headers.get("authorization") === "Bearer right" ? "key" : null),
  });
  servers.push(oauth, crm, desk);
  const { id } = Integration.parse(await team.post(page, "/integrations", { name: "CRM", address: crm.url }));
  await team.post(page, "/integrations", { name: "Desk", address: desk.url, auth: { type: "header" } });
  const press = (name: string) => page.getByRole("menuitem", { name }).click();
  const dialog = page.getByRole("dialog");

  await test.step("the Connections page", async () => {
    await page.goto(`${team.instance().url}/library/connections`);
    const add = page.getByRole("button", { name: "Add a connection" });
    await expect(page.getByText("No connections yet")).toBeVisible();
    await add.click();
    await signInThrough(page.getByRole("menuitem", { name: "CRM" }), "first-account");
    const row = page.getByRole("group", { name: /^CRM: / });
    await expect(row).toContainText("Default");

    await add.click();
    await press("Desk");
    await expect(dialog).toContainText(desk.url);
    await dialog.getByLabel("Name").fill("Support");
    await dialog.getByLabel("Key or token").fill("wrong");
    await dialog.getByRole("button", { name: "Connect" }).click();
    await expect(dialog.getByRole("alert")).toContainText("Desk refused this secret");
    await dialog.getByLabel("Key or token").fill("right");
    await dialog.getByRole("button", { name: "Connect" }).click();
    const support = page.getByRole("group", { name: "Desk: Support" });
    await support.getByRole("button", { name: "Test" }).click();
    await expect(support).toContainText("Desk accepts this connection.");
    await support.getByRole("button", { name: "More" }).click();
    await press("Share");
    await dialog.getByRole("button", { name: "Share" }).click();
    await expect(support).toContainText("Shared");
    await support.getByRole("button", { name: "More" }).click();
    await press("Rename");
    await dialog.getByLabel("Name").fill("Helpdesk");
    await dialog.getByRole("button", { name: "Rename" }).click();
    await expect(page.getByRole("group", { name: "Desk: Helpdesk" })).toBeVisible();

    await row.getByRole("button", { name: "More" }).click();
    await press("Revoke");
    await dialog.getByRole("button", { name: "Revoke" }).click();
    await expect(row).toBeHidden();
    await expect.poll(oauth.signedIn).toEqual([]);
  });

  const researcher = await team.agent(
    page,
    "Researcher",
    calling([{ name: "crm__whoami", arguments: {} }], "Found."),
    {
      integrations: [{ id, tools: ["crm__whoami"], connection: { use: "default" } }],
    },
  );
  const lookUps = [invoke(researcher, "One"), invoke(researcher, "Two")];
  await team.chatWith(page, "Lead", calling(lookUps, "Looked up."), listing(researcher));
  const card = connectCard(page, "CRM");
  async function send() {
    await composer(page).fill("Look it up");
    await composer(page).press("Enter");
  }

  await test.step("a denied sign-in says why, and the next lets the run go on", async () => {
    await send();
    await expect(card).toContainText("Lead → Researcher");
    await composer(page).fill("Not sent yet");
    const tab = await openConsentPage(card.getByRole("button", { name: "Connect" }));
    await tab.getByRole("button", { name: "Deny" }).click();
    await expect(tab.getByRole("heading", { name: "Not connected" })).toBeVisible();
    await tab.close();
    await expect(card.getByRole("alert")).toHaveText("CRM was not connected. Access was denied.");
    await connectFromCard(page, "CRM", "second-account");
    await expect(page.getByText("Looked up.")).toBeVisible();
    expect(crm.calls.map(({ caller }) => caller)).toEqual(["second-account", "second-account"]);
    await expect(composer(page)).toHaveText("Not sent yet");
  });

  await test.step("the inbox offers another connection when one has ended", async () => {
    const { url } = SignIn.parse(
      await team.post(page, "/connection-sign-ins", { integrationId: id, name: "Spare" }),
    );
    await team.post(page, "/connection-sign-ins/finish", await consent(url, "first-account"));
    oauth.withdraw("second-account");
    await send();
    await expect(card).toContainText("Your connection to CRM no longer works");
    await page.getByRole("link", { name: /^Inbox/ }).click();
    await expect(page.getByRole("heading", { name: "Inbox" })).toBeVisible();
    await expect(page.getByRole("link", { name: "Inbox 1 waiting" })).toBeVisible();
    await card.getByRole("button", { name: "Use Spare" }).click();
    await expect(page.getByText("Nothing is waiting on you")).toBeVisible();
    await expect
      .poll(() => crm.calls.slice(2).map(({ caller }) => caller))
      .toEqual(["first-account", "first-account"]);
  });
});
