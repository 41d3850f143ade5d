import { createHmac } from "node:crypto";
import { expect, test } from "@playwright/test";
import { Conversation } from "@retinue/contracts";
import { startHttpServer } from "@retinue/testing/web";
import { scriptedTeam } from "./steps/scripted-team.ts";

const team = scriptedTeam();

let status = 200;
let receiver: Awaited<ReturnType<typeof startHttpServer>>;
test.beforeAll(async () => {
  receiver = await startHttpServer(() => ({ status, body: "<b>From the receiver</b>" }));
});
test.afterAll(() => receiver.close());

test("a person adds a webhook, reads why it was turned off, and sends the event again", async ({ page }) => {
  const agentId = await team.agent(page, "Lead", () => ({ text: "It comes to 42 euros." }));
  const dialog = page.getByRole("dialog");
  const press = (name: string) => page.getByRole("button", { name, exact: true }).click();
  const latest = page.getByRole("list", { name: "Deliveries" }).locator("> li").first();

  await page.goto(`${team.instance().url}/settings/webhooks`);
  await press("Create a webhook");
  await dialog.getByLabel("Name").fill("Ledger");
  await dialog.getByLabel("Address").fill("ledger");
  await dialog.getByLabel("Agents", { exact: true }).selectOption("Only selected agents");
  await press("Create webhook");
  await expect(dialog.getByRole("alert")).toHaveText([/begins with https/, "Choose at least one agent."]);
  await dialog.getByLabel("Address").fill(`${receiver.url}/hook`);
  await dialog.getByRole("checkbox", { name: "Lead" }).check();
  await press("Create webhook");
  const first = await dialog.getByLabel("Signing secret").inputValue();
  await press("Done");
  await press("Rotate");
  await dialog.getByRole("button", { name: "Rotate" }).click();
  const second = await dialog.getByLabel("Signing secret").inputValue();
  await press("Done");

  await press("Send test event");
  await expect(latest).toContainText("Test event Delivered");
  const [request] = receiver.requests;
  const signed = `${request?.headers["webhook-id"]}.${request?.headers["webhook-timestamp"]}.${request?.body}`;
  const sign = (secret: string) =>
    createHmac("sha256", Buffer.from(secret.slice("whsec_".length), "base64"))
      .update(signed)
      .digest("base64");
  expect(request?.headers["webhook-signature"]).toBe(`v1,${sign(second)} v1,${sign(first)}`);

  status = 410;
  const chat = Conversation.parse(await team.post(page, "/conversations", { agentId }));
  await team.post(page, `/conversations/${chat.id}/messages`, { text: "Add it up" });
  await expect.poll(() => receiver.requests).toHaveLength(2);
  await page.reload();
  await expect(page.getByText("This webhook is off. Its address answered 410 Gone.")).toBeVisible();
  await latest.getByText("Run ended").click();
  await expect(latest.getByRole("figure", { name: "request body" })).toContainText("It comes to 42 euros.");
  await expect(latest.getByRole("list", { name: "Attempts" })).toContainText("<b>From the receiver</b>");

  status = 200;
  await press("Edit");
  await dialog.getByLabel("Address").fill(`${receiver.url}/moved`);
  await press("Save");
  await page.getByRole("switch", { name: "Send events" }).click();
  await latest.getByRole("button", { name: "Send again" }).click();
  await expect(latest).toContainText("Run ended Delivered");
  expect(receiver.requests[2]).toMatchObject({ target: "/moved", body: receiver.requests[1]?.body });

  await page.getByRole("navigation", { name: "Settings" }).getByRole("link", { name: "Webhooks" }).click();
  await page.getByRole("link", { name: /Ledger.*1 agent/ }).click();
  await press("Delete");
  await dialog.getByRole("button", { name: "Delete" }).click();
  await expect(page.getByText("No webhooks yet")).toBeVisible();
});
