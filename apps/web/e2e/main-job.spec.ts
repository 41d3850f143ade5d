import { randomInt } from "node:crypto";
import { expect, test } from "@playwright/test";
import { type Instance, startInstance } from "@retinue/testing/instance";
import { gate, type ModelServer, type Script, startModelServer } from "@retinue/testing/model";
import { z } from "zod";
import { buildAgent, openChat, signUp } from "./steps/builder.ts";
import {
  activityPanel,
  attach,
  delegationStep,
  download,
  expectAnswer,
  fileLink,
  openActivity,
  openStep,
  send,
  strips,
} from "./steps/chat.ts";
import { bash, byName, calling, invoke, modelEnv, saying } from "./steps/scripted-team.ts";

const LIMIT_CENTS = 500_000;
const cents = Array.from({ length: 40 }, () => randomInt(100, 900_000));
const money = (amount: number) => (amount / 100).toFixed(2);
const csv = ["invoice,amount", ...cents.map((amount, row) => `INV-${row},${money(amount)}`)].join("\n");

const finishing = gate();

/** The script never sees the file: it only repeats what the command printed. */
function specialist(program: string, report: string): Script {
  return calling([bash(`awk -F, '${program}' invoices.csv | tee ${report}`)], ({ toolResults }) =>
    saying(
      "Went through the file. ",
      finishing,
      /(Total|Over the limit): [\d.]+/.exec(toolResults[0] ?? "")?.[0],
    ),
  );
}

const lead: Script = (request) => {
  if (request.toolResults.length > 0) {
    const findings = request.toolResults.map(
      (text) => z.object({ text: z.string() }).parse(JSON.parse(text)).text,
    );
    return { text: findings.map((finding) => `- ${finding}`).join("\n") };
  }
  const idOf = (name: string) => new RegExp(`"id":"(\\w+)","name":"${name}"`).exec(request.system)?.[1] ?? "";
  const artifacts = [/\/home\/user\/\S+/.exec(request.lastUser)?.[0]];
  return {
    calls: [
      invoke(idOf("Invoice Checker"), "Total these invoices.", { artifacts }),
      invoke(idOf("Expense Policy Advisor"), "Count the invoices over the limit.", { artifacts }),
    ],
  };
};

const SCRIPTS: Record<string, Script> = {
  "Finance Team Lead": lead,
  "Invoice Checker": specialist('NR > 1 { sum += $2 } END { printf "Total: %.2f\\n", sum }', "totals.md"),
  "Expense Policy Advisor": specialist(
    `NR > 1 && $2 > ${money(LIMIT_CENTS)} { n++ } END { printf "Over the limit: %d\\n", n }`,
    "policy.md",
  ),
};

let model: ModelServer;
let instance: Instance;

test.beforeAll(async () => {
  model = await startModelServer(byName(SCRIPTS));
  instance = await startInstance({ env: modelEnv(model) });
});

test.afterAll(async () => {
  await instance.stop();
  await model.close();
});

test("a new person builds a team, watches it delegate, reloads, and gets totals from their file", async ({
  page,
}) => {
  await signUp(page, instance.link);
  await buildAgent(page, {
    name: "Invoice Checker",
    description: "Totals invoices.",
    instructions: "Compute.",
  });
  await buildAgent(page, {
    name: "Expense Policy Advisor",
    description: "Checks limits.",
    instructions: "Compare.",
  });
  await buildAgent(page, {
    name: "Finance Team Lead",
    description: "Reviews invoices.",
    instructions: "Send invoices to both specialists.",
    subagents: ["Invoice Checker", "Expense Policy Advisor"],
  });
  await openChat(page);
  await attach(page, "invoices.csv", csv);
  await send(page, "Review these invoices.");

  const expectBothAtWork = async () => {
    await expect(strips(page)).toHaveCount(2);
    for (const name of ["Invoice Checker", "Expense Policy Advisor"]) {
      await expect(strips(page, name)).toContainText("Went through the file.");
    }
  };
  await expectBothAtWork();
  await expect(await openActivity(page, "Invoice Checker")).toContainText("awk -F,");

  await page.reload();
  await expectBothAtWork();
  await expect(
    activityPanel(page, "Invoice Checker").getByText("Went through the file.", { exact: true }),
  ).toHaveCount(1);

  finishing.open();
  const total = `Total: ${money(cents.reduce((sum, amount) => sum + amount))}`;
  const over = `Over the limit: ${cents.filter((amount) => amount > LIMIT_CENTS).length}`;
  const answer = await expectAnswer(page, total);
  await expect(answer).toContainText(over);
  await expect(strips(page)).toHaveCount(0);
  expect(await download(fileLink(answer, "totals.md"))).toBe(`${total}\n`);
  expect(await download(fileLink(answer, "policy.md"))).toBe(`${over}\n`);

  await openStep(delegationStep(answer, "Invoice Checker"));
  await expect(delegationStep(answer, "Invoice Checker")).toContainText(total);
  expect(model.refusals).toEqual([]);
  expect(model.requests).toHaveLength(6);
});
