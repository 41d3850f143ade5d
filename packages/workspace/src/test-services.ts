import { AgentConfig } from "@retinue/contracts";
import { newId } from "@retinue/infra";
import { createTestEnvironment } from "@retinue/testing";
import { expect, onTestFinished } from "vitest";
import type { z } from "zod";
import {
  type Actor,
  actorForKey,
  createAgent,
  createWorkspace,
  openServices,
  type Services,
} from "./index.ts";

/** Services on a database of their own, closed when the test ends. */
export async function testServices(env?: Record<string, string>): Promise<Services> {
  const environment = await createTestEnvironment({ env });
  const services = await openServices(environment.config, "test");
  onTestFinished(async () => {
    await services.close();
    await environment.dispose();
  });
  return services;
}

/** The owner of a new workspace. */
export async function newOwner(services: Services): Promise<Actor> {
  const ownerEmail = `${newId()}@example.com`;
  const { apiKey } = await createWorkspace(services, { name: "Test", ownerEmail, tierId: "pro" });
  const actor = await actorForKey(services, apiKey);
  if (!actor) throw new Error("The new key has no actor.");
  return actor;
}

export function newAgent(actor: Actor, config: z.input<typeof AgentConfig>) {
  return createAgent(actor, AgentConfig.parse(config));
}

export function refusal(code: string, words: string) {
  return { code, message: expect.stringContaining(words) };
}
