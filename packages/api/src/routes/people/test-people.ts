import type { Role } from "@retinue/contracts";
import { createTestMember } from "@retinue/workspace/testing";
import { testApi } from "../../test-api.ts";

/** The test API, with ways to bring people into its owner's workspace. */
export async function testPeople(...args: Parameters<typeof testApi>) {
  const api = await testApi(...args);
  const { workspaceId } = api.owner.actor;
  const withKey = (apiKey: string) => api.caller({ authorization: `Bearer ${apiKey}` });

  /** It calls with the person's key, and its `browser` with their session. */
  async function join(role: Role, name?: string) {
    const member = await createTestMember(api.services, workspaceId, { role, name });
    const id = member.actor.userId;
    return { ...member, ...withKey(member.apiKey), id, browser: api.caller({ cookie: id }) };
  }

  return { ...api, workspaceId, prisma: api.services.db.prisma, withKey, join };
}

export function tokenOf({ url }: { url: string }): string {
  return new URL(url).searchParams.get("token") ?? "";
}

export async function statuses(...responses: Promise<Response>[]): Promise<number[]> {
  return (await Promise.all(responses)).map(({ status }) => status);
}
