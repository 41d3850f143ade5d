import { implement } from "@orpc/server";
import { contract } from "@retinue/contracts";
import type { Actor } from "@retinue/workspace";

const { account: _needsNoCredentials, ...memberContract } = contract;

/** Builds the routes that act for a member of a workspace. */
export const route = implement(memberContract).$context<{ request: Request; actor: Actor }>();

export async function done(work: Promise<unknown>): Promise<Record<never, never>> {
  await work;
  return {};
}
