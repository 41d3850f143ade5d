import type { Firing, NewTrigger } from "@retinue/contracts";
import { advanceTriggers } from "@retinue/engine";
import type { Script } from "@retinue/testing";
import { expect } from "vitest";
import { testApi } from "../../test-api.ts";

export const SCHEDULE = { cron: "0 9 29 2 *", timeZone: "Asia/Tokyo" };

export async function triggerTeam(script?: Script, env?: Record<string, string>) {
  const api = await testApi(script, env);
  const { client, published, actor } = api.owner;
  const { prisma } = api.services.db;
  const where = { workspaceId: actor.workspaceId };
  const agentId = await published({ name: "Lead" });
  const history = async (id: string, by = client) => (await by.triggers.firings({ id, limit: 200 })).items;

  return {
    api,
    client,
    prisma,
    where,
    agentId,
    history,
    scheduled: (fields: Partial<NewTrigger> = {}, by = client) =>
      by.triggers.create({
        agentId,
        kind: "schedule",
        name: "Report",
        message: "Go",
        schedule: SCHEDULE,
        ...fields,
      }),
    /** As if the time had come, or had passed with no worker alive. */
    makeDue: (id: string, nextRunAt = new Date()) =>
      prisma.trigger.updateMany({ where: { ...where, id }, data: { nextRunAt } }),
    /** Takes the workers' turns without waiting for their timer, until the history, latest first, is as given. */
    async reaches(id: string, statuses: Firing["status"][], by = client): Promise<Firing[]> {
      const read = async () => {
        await advanceTriggers(api.services);
        return (await history(id, by)).map(({ status }) => status);
      };
      await expect.poll(read, { timeout: 20_000 }).toEqual(statuses);
      return history(id, by);
    },
  };
}
