import type { Role } from "@retinue/contracts";
import { newId } from "@retinue/infra";
import { type Actor, actorForKey } from "../access/actor.ts";
import { hashPassword } from "../accounts/passwords.ts";
import type { Services } from "../services.ts";
import { newKeySecret } from "./key-secret.ts";
import { addMember } from "./membership.ts";

const PASSWORD = "a member's long password";
/** Hashing is slow on purpose, so all test members share one hash. */
let passwordHash: Promise<string> | undefined;

/** A new person in the workspace, with a password and a key that acts as them. */
export async function createTestMember(
  services: Services,
  workspaceId: string,
  { role, name = `Test ${role}` }: { role: Role; name?: string },
): Promise<{ actor: Actor; apiKey: string; email: string; password: string }> {
  const { prisma } = services.db;
  const userId = newId();
  const email = `${role}-${userId}@example.com`.toLowerCase();
  const { apiKey, columns } = newKeySecret();
  passwordHash ??= hashPassword(PASSWORD);
  await prisma.user.create({ data: { id: userId, email, name, passwordHash: await passwordHash } });
  await addMember(prisma, { workspaceId, userId, role });
  await prisma.apiKey.create({ data: { ...columns, workspaceId, userId, name: "Test key" } });
  const actor = await actorForKey(services, apiKey);
  if (!actor) throw new Error("The new key has no actor.");
  return { actor, apiKey, email, password: PASSWORD };
}
