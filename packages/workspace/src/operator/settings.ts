import type { InstanceSettings } from "@retinue/contracts";
import type { Person } from "../access/actor.ts";
import type { Services } from "../services.ts";
import { demandOperator } from "./only-operator.ts";
import { holdTier } from "./tier-locks.ts";

const select = { openSignUp: true, defaultTierId: true } as const;

/** The first read writes the row, so that the schema alone holds the defaults. */
export async function instanceSettings({ db: { prisma } }: Services): Promise<InstanceSettings> {
  const stored = await prisma.instance.findFirst({ select });
  if (stored) return stored;
  await prisma.instance.createMany({ data: {}, skipDuplicates: true });
  return prisma.instance.findFirstOrThrow({ select });
}

export async function getInstanceSettings(person: Person): Promise<InstanceSettings> {
  demandOperator(person);
  return instanceSettings(person.services);
}

export async function updateInstanceSettings(
  person: Person,
  patch: Partial<InstanceSettings>,
): Promise<InstanceSettings> {
  demandOperator(person);
  return person.services.db.prisma.$transaction(async (tx) => {
    if (patch.defaultTierId) await holdTier(tx, "defaultTierId", patch.defaultTierId);
    return tx.instance.upsert({ where: { id: 1 }, create: patch, update: patch, select });
  });
}
