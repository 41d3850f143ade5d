import { expect, type Locator, type Page } from "@playwright/test";

export const composer = (page: Page) => page.getByRole("textbox", { name: "Message", exact: true });

export const messages = (page: Page) => page.getByRole("region", { name: "Messages" });

export const sentMessages = (page: Page) => page.getByRole("article", { name: "Your message" });

/** Each is `aria-busy` until its run has ended. */
export const answers = (page: Page) => page.getByRole("article", { name: /^Answer from / });

export const subagents = (page: Page) => page.getByRole("region", { name: "Subagents" });

/** The strips of live subagents, at any depth; with a name, those of that agent. */
export const strips = (page: Page, name?: string) => subagents(page).getByRole("listitem", { name });

export const delegationStep = (within: Page | Locator, name: string) =>
  within.getByRole("group", { name: `Delegated to agent ${name}` });

export const toolStep = (within: Page | Locator, tool: string) =>
  within.getByRole("group", { name: `Step: ${tool}` });

export const approvalCards = (within: Page | Locator) => within.getByRole("group", { name: /^Approval: / });

export const questionCards = (within: Page | Locator) => within.getByRole("group", { name: "Question" });

export const activityPanel = (page: Page, name: string) =>
  page.getByRole("complementary", { name: `Activity of ${name}` });

export const button = (within: Page | Locator, name: string) =>
  within.getByRole("button", { name, exact: true });

/** Attaches a file through the picker, and waits until it is uploaded. */
export async function attach(page: Page, name: string, content: string | Buffer): Promise<void> {
  const choosing = page.waitForEvent("filechooser");
  await button(page, "Attach files").click();
  await (await choosing).setFiles({
    name,
    mimeType: "application/octet-stream",
    buffer: Buffer.from(content),
  });
  const chip = page.getByRole("list", { name: "Attachments" }).getByRole("listitem", { name });
  await expect(chip).toHaveAttribute("aria-busy", "false");
}

/** In a chat or on the page for a new one. Ends in the chat, once the server has the message. */
export async function send(page: Page, text: string): Promise<void> {
  await composer(page).fill(text);
  await composer(page).press("Enter");
  await expect(messages(page)).toBeVisible();
  await expect(composer(page)).toHaveValue("");
}

/** Waits until the latest answer has ended and holds this text. */
export async function expectAnswer(page: Page, text: string | RegExp): Promise<Locator> {
  const answer = answers(page).last();
  await expect(answer).toContainText(text);
  await expect(answer).toHaveAttribute("aria-busy", "false");
  return answer;
}

export async function openStep(step: Locator): Promise<void> {
  await step.getByRole("button", { expanded: false }).first().click();
}

/** From the agent's strip. */
export async function openActivity(page: Page, name: string): Promise<Locator> {
  await button(strips(page, name), "See activity").click();
  await expect(activityPanel(page, name)).toBeVisible();
  return activityPanel(page, name);
}

/** Follows a download link, such as the one that `fileLink` finds, and gives the file's text. */
export async function download(link: Locator): Promise<string> {
  const downloading = link.page().waitForEvent("download");
  await link.click();
  return Buffer.concat(await (await (await downloading).createReadStream()).toArray()).toString();
}

export const fileLink = (within: Locator, name: string) =>
  within.getByRole("link", { name: `Download ${name}`, exact: true });
