import { execFile } from "node:child_process";
import { writeFile } from "node:fs/promises";
import { promisify } from "node:util";
import { expect, test } from "@playwright/test";
import { Agent } from "@retinue/contracts";
import { scriptedTeam } from "./steps/scripted-team.ts";

const team = scriptedTeam();

const PROGRAMS = [
  { language: "curl", file: "chat.sh", command: "sh", flags: [] },
  { language: "TypeScript", file: "chat.mts", command: process.execPath, flags: ["--import", "tsx"] },
  { language: "Python", file: "chat.py", command: "python3", flags: ["-I"] },
];

test("an agent's snippets run as they are shown, and the reference explains their routes", async ({
  page,
}, info) => {
  const { url } = team.instance();
  const button = (name: string) => page.getByRole("button", { name, exact: true });
  const draft = Agent.parse(await team.post(page, "/agents", { name: "Unpublished" }));
  await page.goto(`${url}/agents/${draft.id}`);
  await page.getByRole("tab", { name: "API" }).click();
  await expect(page.getByText("This agent is not published.")).toBeVisible();

  const id = await team.agent(page, `O'Neil "$(exit 1)" \`x\` \\`, () => ({ text: "I check invoices." }));
  await page.goto(`${url}/agents/${id}?tab=api`);
  await button("New key").click();
  await page.getByRole("dialog").getByLabel("Name").fill("Snippets");
  await button("Create key").click();
  const key = await page.getByRole("textbox", { name: "API key" }).inputValue();
  await button("Done").click();

  for (const { language, file } of PROGRAMS) {
    await page.getByRole("radio", { name: language }).click();
    const code = await page
      .getByRole("figure", { name: `Code for ${language}` })
      .locator("code")
      .innerText();
    expect(code).not.toContain("Neil");
    await writeFile(info.outputPath(file), code);
  }
  await Promise.all(
    PROGRAMS.map(async ({ file, command, flags }) => {
      const run = (RETINUE_API_KEY: string) =>
        promisify(execFile)(command, [...flags, info.outputPath(file)], {
          env: { ...process.env, RETINUE_API_KEY },
        });
      expect((await run(key)).stdout).toContain("I check invoices.");
      await expect(run("rtn_wrong")).rejects.toThrow("unauthenticated");
    }),
  );

  const faults: string[] = [];
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("request", (request) => request.url().startsWith(url) || faults.push(request.url()));
  await page.goto(`${url}/settings/keys`);
  await page.getByRole("link", { name: "API reference" }).click();
  await page.getByRole("searchbox", { name: "Search routes" }).fill("get run descendants");
  const route = page.getByRole("article", { name: "GET /runs/{id}", exact: true });
  await route.getByRole("button").click();
  await expect(page.getByRole("article", { name: "POST /agents", exact: true })).toBeHidden();
  await expect(page).toHaveURL(/route=runs\.get/);

  await page.context().clearCookies();
  await page.goto(`${url}/api-reference?route=runs.get`);
  await expect(route.getByRole("heading", { name: "Path parameters" })).toBeInViewport();
  const children = route.getByRole("button", { name: "children array of Run" });
  await children.click();
  await children.nth(1).click();
  await expect(children).toHaveCount(3);
  expect(faults).toEqual([]);
});
