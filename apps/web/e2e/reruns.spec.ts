import { expect, test } from "@playwright/test";
import type { Script } from "@retinue/testing/model";
import { callApi } from "./steps/api.ts";
import { publish } from "./steps/builder.ts";
import { approvalCards, attach, button, download, expectAnswer, fileLink, send } from "./steps/chat.ts";
import { bash, calling, invoke, listing, scriptedTeam } from "./steps/scripted-team.ts";

const team = scriptedTeam();

const REGIONS = ["North", "South", "East", "West", "Central"];
const SALES = "North,10\nSouth,20\nEast,30\nWest,40\nWest,-15\nCentral,50\n";

test("a wrong total is traced to one of five subagents, which is mended, rerun alone and published", async ({
  page,
}) => {
  const asked: string[] = [];
  const heard =
    (name: string, script: Script): Script =>
    (request) => {
      asked.push(name);
      return script(request);
    };
  const adding =
    (region: string): Script =>
    (request) => {
      const { system, toolResults } = request;
      const rows = `$1 == "${region}"${system.includes("Count refunds") ? "" : " && $2 > 0"}`;
      const unit = system.includes("in euros") ? " euros" : "";
      const command = bash(`awk -F, '${rows} { sum += $2 } END { print sum }' sales.csv | tee ${region}.txt`);
      return calling(
        [command],
        `${region} sold ${toolResults[0]?.match(/^\d+$/m)}${unit} in March.`,
      )(request);
    };
  const ids = await Promise.all(
    REGIONS.map((region) => team.agent(page, region, heard(region, adding(region)))),
  );
  const calls = ids.map((id) => invoke(id, "Add up your region's sales", { artifacts: ["sales.csv"] }));
  const report: Script = ({ toolResults }) => ({
    text:
      toolResults
        .join()
        .match(/\w+ sold \d+/g)
        ?.join(", ") ?? "",
  });
  await team.chatWith(page, "Lead", heard("Lead", calling(calls, report)), listing(...ids));
  await attach(page, "sales.csv", SALES);
  await send(page, "Report March by region");
  const answer = await expectAnswer(page, "West sold 40");
  const chatUrl = page.url();
  asked.length = 0;

  const west = page.getByRole("article", { name: "Run of West" });
  const instructions = page.getByRole("textbox", { name: "Instructions" });
  await test.step("reach it, read its steps and edit its instructions", async () => {
    await answer.getByRole("link", { name: "See run" }).last().click();
    await page.getByRole("treeitem", { name: /^West,/ }).click();
    await expect(west).toContainText("$2 > 0");
    await west.getByRole("link", { name: "Edit instructions" }).click();
    await instructions.fill("Follow the script of West.\nCount refunds");
    await expect(page.getByText("Unpublished changes")).toBeVisible();
    await expect(page.getByText("Saved", { exact: true })).toBeVisible();
    await page.goBack();
  });

  const dialog = page.getByRole("dialog", { name: "Rerun West" });
  const part = (name: string) => page.getByRole("region", { name, exact: true });
  const side = (name: string, run: string) => part(name).getByLabel(run, { exact: true });
  await test.step("rerun it alone, and see the difference", async () => {
    await button(west, "Rerun this subagent").click();
    await expect(dialog.getByRole("radio", { name: "Draft" })).toBeChecked();
    await expect(dialog.getByLabel("Task")).toHaveValue("Add up your region's sales");
    await button(dialog, "Rerun").click();
    await expect(side("Answer", "Original").getByRole("deletion")).toHaveText(["40"]);
    await expect(side("Answer", "Rerun").getByRole("insertion")).toHaveText(["25"]);
    expect(asked).toEqual(["West", "West"]);
    await expect(side("Files", "Rerun")).toContainText("Changed");
    expect(await download(fileLink(side("Files", "Original"), "West.txt"))).toBe("40\n");
    expect(await download(fileLink(side("Files", "Rerun"), "West.txt"))).toBe("25\n");
    await expect(side("Steps", "Original")).toContainText(/Only in this run: Ran .*\$2 > 0/);
    await expect(page.getByRole("row", { name: /^Version/ })).toHaveText("VersionVersion 1Draft");
  });

  await test.step("edit and rerun from the comparison, where an action waits for approval", async () => {
    await callApi(page, team.instance().url, `PATCH /agents/${ids[3]}`, { approvals: { bash: "ask" } });
    await instructions.fill("Follow the script of West.\nCount refunds, and answer in euros");
    await button(page, "Rerun the draft").click();
    await expect(side("Steps", "Rerun")).toContainText("Wants to run");
    await button(approvalCards(page), "Approve").click();
    await expect(side("Answer", "Rerun").getByRole("insertion")).toContainText(["25 euros"]);
    await button(page, "Rerun with…").click();
    await expect(dialog.getByRole("list", { name: "Your earlier reruns" }).getByRole("link")).toHaveCount(2);
    await button(dialog, "Cancel").click();
  });

  await publish(page, 2, "Counts refunds");
  await page.goto(chatUrl);
  await expectAnswer(page, "West sold 40");
  expect(asked).toEqual(["West", "West", "West", "West"]);
});
