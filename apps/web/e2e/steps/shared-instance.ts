import { type Browser, type BrowserContext, expect, type Page } from "@playwright/test";
import { addAccount, configOf, operatorId } from "@retinue/testing/instance";
import { z } from "zod";
import { sessionCookie } from "../../src/server/session-cookie.ts";
import { type Account, testAccount } from "./people.ts";

const SharedInstance = z.object({
  url: z.string(),
  dataDir: z.string(),
  env: z.record(z.string(), z.string()),
});

/** It has one worker, no model and open sign-up, and allows private addresses. Tests change only their own workspaces. */
type SharedInstance = z.infer<typeof SharedInstance>;

/** Playwright's workers inherit the variables that its global set-up has set. */
export function announceSharedInstance(instance: SharedInstance): void {
  process.env.SHARED_TEST_INSTANCE = JSON.stringify(SharedInstance.parse(instance));
}

export function sharedInstance(): SharedInstance {
  return SharedInstance.parse(JSON.parse(process.env.SHARED_TEST_INSTANCE ?? "null"));
}

type Person = Account & { id: string };

async function cookieOf(instance: SharedInstance, userId: string) {
  const session = { userId, sessionVersion: 0 };
  const header = await sessionCookie(new Request(instance.url), configOf(instance), session);
  const [name = "", value = ""] = header.split(/[=;]/);
  return { name, value, url: instance.url, httpOnly: true, sameSite: "Lax" as const };
}

/** Without the form, which has tests of its own. */
export async function signInAs(context: BrowserContext, person: { id: string }): Promise<void> {
  await context.addCookies([await cookieOf(sharedInstance(), person.id)]);
}

/** `route` is as in the manual, such as "PATCH /operator/settings". */
export async function asOperator(route: string, body: object = {}): Promise<Response> {
  const [method, path] = route.split(" ");
  const instance = sharedInstance();
  const { name, value } = await cookieOf(instance, await operatorId(configOf(instance)));
  return fetch(`${instance.url}/api/v1${path}`, {
    method,
    headers: { "content-type": "application/json", cookie: `${name}=${value}`, origin: instance.url },
    body: JSON.stringify(body),
  });
}

/** A workspace on the Pro tier, and its owner: "Test Owner", who is new and not the operator. */
export async function newWorkspace(): Promise<{ id: string; owner: Person }> {
  const account = testAccount("Owner");
  const owner = { ...account, id: await addAccount(configOf(sharedInstance()), account) };
  const order = { name: `${owner.name}'s workspace`, ownerEmail: owner.email, tierId: "pro" };
  const response = await asOperator("POST /operator/workspaces", order);
  const body: unknown = await response.json();
  expect(response.ok, JSON.stringify(body)).toBe(true);
  return { id: z.object({ workspace: z.object({ id: z.string() }) }).parse(body).workspace.id, owner };
}

/** Ends all of its work, unless a test has deleted it. */
export async function suspendWorkspace(id: string): Promise<void> {
  expect([200, 404]).toContain((await asOperator(`POST /operator/workspaces/${id}/suspend`)).status);
}

export async function newColleague(
  browser: Browser,
  workspaceId: string,
  job: string,
  role: "member" | "admin" | "owner",
): Promise<Page> {
  const id = await addAccount(configOf(sharedInstance()), testAccount(job), { workspaceId, role });
  const page = await browser.newPage();
  await signInAs(page.context(), { id });
  return page;
}
