import { type BrowserContext, expect, type Page, test } from "@playwright/test";
import { Agent, type AgentPatch } from "@retinue/contracts";
import { type Instance, startInstance } from "@retinue/testing/instance";
import { type ModelServer, type Script, type ScriptedReply, startModelServer } from "@retinue/testing/model";
import { callApi } from "./api.ts";
import { signUp } from "./builder.ts";
import { composer } from "./chat.ts";

export const NEVER = new Promise<never>(() => {});

/** A reply that says its first words, and the rest once `held` opens. */
export function saying(first: string, held: Promise<void>, rest = ""): ScriptedReply {
  async function* words() {
    yield first;
    await held;
    yield rest;
  }
  return { text: words() };
}

/** Makes these calls for each message, and answers once their results are in. */
export function calling(calls: { name: string; arguments: object }[], answer: string | Script): Script {
  return (request) => {
    if (request.toolResults.length === 0) return { calls };
    return typeof answer === "string" ? { text: answer } : answer(request);
  };
}

export const bash = (command: string) => ({ name: "bash", arguments: { command } });

export const invoke = (agentId: string, prompt: string, more: object = {}) => ({
  name: "invoke_agent",
  arguments: { agent_id: agentId, prompt, ...more },
});

export const listing = (...ids: string[]) => ({ delegation: { agents: ids.map((id) => ({ id })) } });

/** Gives each request to the script that `pattern` finds the name of in its system prompt. */
export function byName(scripts: Record<string, Script>, pattern = /^You are ([^,]+),/): Script {
  return (request) => {
    const script = scripts[pattern.exec(request.system)?.[1] ?? ""];
    if (!script) throw new Error(`No script fits: ${request.system}`);
    return script(request);
  };
}

/** Makes this server an instance's default model. */
export const modelEnv = (model: ModelServer) => ({
  OPENAI_BASE_URL: model.baseUrl,
  RETINUE_MODEL: "scripted",
});

type InstanceOptions = { env?: Record<string, string>; workers?: number };

/** One instance for the calling file, whose model follows `script`. Each test is signed in as its operator. */
export function signedInInstance(script: Script, options: InstanceOptions): () => Instance {
  let model: ModelServer;
  let instance: Instance;
  let cookies: Awaited<ReturnType<BrowserContext["cookies"]>>;

  test.beforeAll(async ({ browser }) => {
    model = await startModelServer(script);
    instance = await startInstance({ ...options, env: { ...modelEnv(model), ...options.env } });
    const page = await browser.newPage();
    await signUp(page, instance.link);
    cookies = await page.context().cookies();
    await page.close();
  });
  test.afterAll(async () => {
    await instance.stop();
    await model.close();
  });
  test.beforeEach(({ context }) => context.addCookies(cookies));
  return () => instance;
}

/** A signed-in instance whose agents each follow a script. */
export function scriptedTeam(options: InstanceOptions = {}) {
  const scripts: Record<string, Script> = {};
  const instance = signedInInstance(byName(scripts, /Follow the script of (.+)\./), options);
  const post = (page: Page, path: string, data: object) =>
    callApi(page, instance().url, `POST ${path}`, data);

  /** Publishes an agent, and gives its id. */
  async function agent(page: Page, name: string, script: Script, config: AgentPatch = {}): Promise<string> {
    scripts[name] = script;
    const instructions = `Follow the script of ${name}.`;
    const { id } = Agent.parse(await post(page, "/agents", { name, instructions, ...config }));
    await post(page, `/agents/${id}/publish`, {});
    return id;
  }

  /** Publishes an agent, and opens a new chat with it. */
  async function chatWith(...args: Parameters<typeof agent>): Promise<string> {
    const [page] = args;
    const id = await agent(...args);
    await page.goto(`${instance().url}/?agent=${id}`);
    await expect(composer(page)).toBeVisible();
    return id;
  }

  return { agent, chatWith, post, instance };
}
