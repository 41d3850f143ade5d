import { implement } from "@orpc/server";
import { memberContract, openContract, personContract } from "@retinue/contracts";
import type { Actor, Person, Services } from "@retinue/workspace";

/** Builds the routes that need no credentials. */
export const openRoute = implement(openContract).$context<{ request: Request; services: Services }>();

/** Builds the routes that act for a person, who may be in no workspace. */
export const personRoute = implement(personContract).$context<{ request: Request; person: Person }>();

/** Builds the routes that act for a member of a workspace. */
export const route = implement(memberContract).$context<{ request: Request; actor: Actor }>();

export async function done(work: Promise<unknown>): Promise<Record<never, never>> {
  await work;
  return {};
}
