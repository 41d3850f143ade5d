import { expect, type Page } from "@playwright/test";
import { button } from "./chat.ts";

export const skillMd = (name: string, description: string, body: string) =>
  `---\nname: ${name}\ndescription: ${description}\n---\n\n${body}\n`;

export const skillText = (page: Page, path: string) => page.getByRole("textbox", { name: `Text of ${path}` });

type SkillSketch = { name: string; description: string; body: string; files?: Record<string, string> };

/** Writes a skill in the library, from any page of the app, and stays on its page. */
export async function writeSkill(
  page: Page,
  { name, description, body, files = {} }: SkillSketch,
): Promise<void> {
  await page.goto(new URL("/library/skills", page.url()).href);
  await page.getByRole("link", { name: "Write a skill" }).click();
  await skillText(page, "SKILL.md").fill(skillMd(name, description, body));
  for (const [path, text] of Object.entries(files)) {
    await button(page, "Add a file").click();
    await page.getByRole("dialog").getByLabel("Path").fill(path);
    await button(page, "Add").click();
    await skillText(page, path).fill(text);
  }
  await button(page, "Create skill").click();
  await expect(page.getByRole("heading", { name, level: 1 })).toBeVisible();
}

/** In an agent's editor. */
export async function addSkill(page: Page, name: string): Promise<void> {
  await button(page, "Add a skill").click();
  await button(page, `Add ${name}`).click();
  await expect(page.getByRole("region", { name: "Skills" }).getByRole("link", { name })).toBeVisible();
}

/** In the open dialog that uploads or replaces a skill. */
export async function submitSkillFile(page: Page, name: string, content: string | Buffer): Promise<void> {
  const dialog = page.getByRole("dialog");
  await dialog
    .getByLabel("File", { exact: true })
    .setInputFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });
  await dialog.getByRole("button", { name: /^(Upload|Replace)$/ }).click();
}
