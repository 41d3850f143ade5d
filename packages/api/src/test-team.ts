import type { AgentRole } from "@retinue/contracts";
import { createTestMember } from "@retinue/workspace/testing";
import { expect } from "vitest";
import { testApi } from "./test-api.ts";

/** A workspace with its owner, who is also its admin, and three members. */
export async function testTeam(env?: Record<string, string>) {
  const api = await testApi(undefined, env);
  const { workspaceId } = api.owner.actor;
  const admin = api.owner;

  async function member(name: string) {
    const { actor, apiKey, email } = await createTestMember(api.services, workspaceId, {
      role: "member",
      name,
    });
    const caller = api.caller({ authorization: `Bearer ${apiKey}` });
    return {
      ...caller,
      actor,
      email,
      id: actor.userId,
      share: (id: string, subjectId: string, role: AgentRole | null) =>
        caller.client.sharing.update({ id, changes: [{ subjectId, role }] }),
      names: async (search?: string) =>
        (await caller.client.agents.list({ search })).items.map((agent) => agent.name),
    };
  }

  return {
    api,
    admin,
    author: await member("Test Author"),
    colleague: await member("Test Colleague"),
    reader: await member("Test Reader"),
    async group(name: string, add: string[]): Promise<string> {
      const { id } = await admin.client.groups.create({ name });
      await admin.client.groups.update({ id, add });
      return id;
    },
    audited: (targetId: string) =>
      api.services.db.prisma.auditEvent.findMany({
        where: { workspaceId, targetId },
        select: { action: true, actorName: true, details: true },
        orderBy: { createdAt: "asc" },
      }),
  };
}

export const calling = (...ids: string[]) => ({ delegation: { agents: ids.map((id) => ({ id })) } });

/** Matches what the typed client throws for an error of the API. */
export function refused(code: string, words = "") {
  return { data: { body: { code, message: expect.stringContaining(words) } } };
}
