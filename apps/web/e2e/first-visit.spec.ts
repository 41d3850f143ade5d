import { test as base, expect } from "@playwright/test";
import { Agent, DEMO_TEAM } from "@retinue/contracts";
import { createWorkspaceOn, type Instance, startInstance } from "@retinue/testing/instance";
import { type ModelServer, startModelServer } from "@retinue/testing/model";
import { callApi } from "./steps/api.ts";
import { buildAgent, expectSignedIn, OPERATOR, openChat, signIn, signUp } from "./steps/builder.ts";
import { answers, button, composer, expectAnswer, fileLink } from "./steps/chat.ts";
import { newWorkspace, sharedInstance } from "./steps/shared-instance.ts";

const API_KEY = "test-key-1234";

type Fixtures = {
  model: ModelServer;
  start(options?: Parameters<typeof startInstance>[0]): Promise<Instance>;
};

const test = base.extend<Fixtures>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  async model({}, use) {
    const models = ["small", "large"];
    const server = await startModelServer(({ model }) => ({ text: `Answered by ${model}.` }), {
      models,
      apiKey: API_KEY,
    });
    await use(server);
    await server.close();
  },
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  async start({}, use) {
    const instances: Instance[] = [];
    await use(async (options) => {
      const instance = await startInstance({ workers: 0, ...options });
      instances.push(instance);
      return instance;
    });
    await Promise.all(instances.map((instance) => instance.stop()));
  },
});

test("the first visitor connects a model, prices it, and gets an answer from it", async ({
  page,
  start,
  model,
}) => {
  await signUp(page, (await start({ workers: 1 })).url);

  await page.getByRole("radio", { name: "OpenAI-compatible" }).click();
  await page.getByLabel("Address").fill(`${model.baseUrl}/`);
  await page.getByLabel("API key").fill("wrong-key");
  await page.getByRole("button", { name: "Test connection" }).click();
  await expect(page.getByRole("main").getByRole("alert")).toContainText(/key/i);

  await page.getByLabel("API key").fill(` ${API_KEY} `);
  await page.getByRole("button", { name: "Test connection" }).click();
  await page.getByRole("checkbox", { name: "small" }).check();
  await page.getByLabel("Another model").fill("unlisted");
  await page.getByRole("button", { name: "Connect", exact: true }).click();
  await expect(page.getByText("No agent is published yet")).toBeVisible();

  await page.getByRole("link", { name: "Models" }).click();
  await page.getByRole("button", { name: "Edit small" }).click();
  await page.getByLabel("Input", { exact: true }).fill("$0.40");
  await page.getByLabel("Context size").fill("128,000");
  await page.getByLabel("Vision").selectOption("Sees images");
  await page.getByRole("button", { name: "Save" }).click();
  await expect(page.getByLabel("Output")).toHaveAccessibleDescription("Enter 0 or more.");
  await page.getByLabel("Output").fill("1,6");
  await page.getByRole("button", { name: "Save" }).click();
  const facts = page.getByText("$0.40 in, $1.60 out per million tokens · Context 128,000 · Sees images");
  await expect(facts).toBeVisible();

  await page.getByRole("button", { name: "Edit", exact: true }).click();
  await page.getByRole("button", { name: "Test connection" }).click();
  await page.getByRole("checkbox", { name: "large" }).check();
  await page.getByRole("button", { name: "Save" }).click();
  await expect(page.getByRole("dialog")).toBeHidden();
  await page.getByLabel("Default model").selectOption("large");
  await expect(page.getByText(/^large\s*Default$/)).toBeVisible();
  await expect(facts).toBeVisible();

  await buildAgent(page, { name: "Assistant" });
  await openChat(page);
  await page.getByRole("textbox", { name: "Message" }).fill("Hello");
  await page.keyboard.press("Enter");
  await expect(page.getByText("Answered by large.")).toBeVisible();
});

test("with no key, the scripted demo waits for a worker, says so, and then answers in the simulated shell", async ({
  page,
  start,
}) => {
  const instance = await start({ env: { RETINUE_SANDBOX: "just-bash" } });
  await signUp(page, instance.link);
  await page.getByRole("button", { name: "Try the demo" }).click();
  await expect(page.getByRole("heading", { name: "Finance Team Lead" })).toBeVisible();
  await expect(page).toHaveURL(/\/\?agent=/);

  await page.getByRole("link", { name: "Agents" }).click();
  const rows = page.getByRole("list", { name: "Agents" }).getByRole("listitem");
  await expect(rows).toHaveText([/Scripted demo/, /Scripted demo/, /Scripted demo/]);
  await page.getByRole("link", { name: "Models" }).click();
  await expect(page.getByText("Not a real model")).toBeVisible();

  await page.setViewportSize({ width: 390, height: 800 });
  await page.goto(instance.url);
  await page.getByRole("button", { name: "Try it with sample invoices" }).click();
  await expect(composer(page)).toHaveValue(DEMO_TEAM.firstMessage);
  await button(page, "Send").click();
  await expect(page.getByText("npx pnpm retinue worker")).toBeVisible();
  await expect(answers(page)).toContainText("Queued");

  await instance.startWorker();
  const answer = await expectAnswer(page, "Scripted demo");
  await expect(fileLink(answer, "invoice-report.md")).toBeVisible();
  await expect(page.getByText("npx pnpm retinue worker")).toBeHidden();
  await expect(page.getByText("Commands run in just-bash")).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);

  const { id } = Agent.parse(await callApi(page, instance.url, "POST /agents", { name: "Plain" }));
  await page.goto(`${instance.url}/agents/${id}`);
  await expect(page.getByRole("region", { name: "Tools" })).toContainText("just-bash");
});

test("beyond loopback, signing up needs the printed token, a configured model skips set-up, and the session is that instance's own", async ({
  page,
  start,
  model,
}) => {
  const modelEnv = { OPENAI_BASE_URL: model.baseUrl, OPENAI_API_KEY: API_KEY, RETINUE_MODEL: "small" };
  const instance = await start({ env: { RETINUE_PUBLIC_URL: "https://retinue.example.com", ...modelEnv } });
  await page.goto(instance.url);
  await page.getByLabel("Name").fill(OPERATOR.name);
  await page.getByLabel("Email").fill(OPERATOR.email);
  await page.getByLabel("Password").fill(OPERATOR.password);
  await page.getByLabel("Sign-up token").fill("not the token");
  await page.getByRole("button", { name: "Create account" }).click();
  await expect(page.getByRole("main").getByRole("alert")).toContainText("needs the token");

  await page.getByLabel("Sign-up token").fill(new URL(instance.link).searchParams.get("token") ?? "");
  await page.getByRole("button", { name: "Create account" }).click();
  await expectSignedIn(page);

  await page.goto(`${sharedInstance().url}/sign-in`);
  await signIn(page, (await newWorkspace()).owner);
  await expect(page.getByRole("heading", { name: "Connect a model" })).toBeVisible();

  await page.goto(instance.url);
  await expect(page.getByText("No agent is published yet")).toBeVisible();
});

test("an owner sets a password, signs out, and signs in to the page they asked for, on this site only", async ({
  page,
  model,
}) => {
  const instance = sharedInstance();
  const { ownerEmail, setPasswordUrl } = await createWorkspaceOn(instance, { name: "Second Workspace" });
  const password = "another long password";

  await page.goto(setPasswordUrl ?? "");
  await page.getByLabel("New password").fill(password);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("button", { name: "Workspace: Second Workspace" })).toBeVisible();
  await page.getByRole("button", { name: /^Account/ }).click();
  await page.getByRole("menuitem", { name: "Sign out" }).click();
  await expect(page).toHaveURL(`${instance.url}/sign-in`);

  await page.goto(`${instance.url}/agents?search=tax`);
  await page.getByLabel("Email").fill(ownerEmail);
  await page.getByLabel("Password").fill("not the password");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("main").getByRole("alert")).toContainText("The email or the password is wrong");
  await signIn(page, { email: ownerEmail.toUpperCase(), password });
  await expect(page).toHaveURL(`${instance.url}/agents?search=tax`);

  const anotherSite = model.baseUrl.replace("http:", "");
  await page.goto(`${instance.url}/sign-in?next=${encodeURIComponent(anotherSite)}`);
  await signIn(page, { email: ownerEmail, password });
  await expect(page).toHaveURL(`${instance.url}/`);
});
