import { RetinueError, SignUp, typedText } from "@retinue/contracts";
import { newId } from "@retinue/infra";
import { issueSetPasswordUrl } from "../accounts/passwords.ts";
import { newKeySecret } from "../people/key-secret.ts";
import type { Services } from "../services.ts";

const WorkspaceName = typedText(100).trim().min(1);

export function newWorkspaceRow(name: string, tierId: string, ownerId: string, needsProof = false) {
  return {
    id: newId(),
    name,
    tierId,
    load: { create: {} },
    memberships: { create: { userId: ownerId, role: "owner" as const, needsProof } },
  };
}

type Order = { name: string; ownerEmail: string; tierId: string };

/**
 * The operator names the owner by address, and anyone can register any address with a password. So an
 * account that is `held` without proof gets the workspace, but cannot open it until the address is proven.
 */
export async function createForAddress(
  services: Services,
  input: Order,
  firstKey?: ReturnType<typeof newKeySecret>,
) {
  const name = WorkspaceName.safeParse(input.name).data;
  if (!name) throw new RetinueError("invalid_input", "Give the workspace a name of 1 to 100 characters.");
  const email = SignUp.shape.email.safeParse(input.ownerEmail).data;
  if (!email) throw new RetinueError("invalid_input", `"${input.ownerEmail}" is not an email address.`);
  const tierId = await existingTierId(services, input.tierId);

  return services.db.prisma.$transaction(async (tx) => {
    const { count } = await tx.user.createMany({
      data: { id: newId(), email, name: email.slice(0, email.indexOf("@")) },
      skipDuplicates: true,
    });
    const { id: userId, emailProvenAt, passwordHash } = await tx.user.findUniqueOrThrow({ where: { email } });
    const proven = emailProvenAt !== null;
    const held = !proven && passwordHash !== null;
    const { id: workspaceId } = await tx.workspace.create({
      data: newWorkspaceRow(name, tierId, userId, held),
    });
    if (firstKey)
      await tx.apiKey.create({ data: { workspaceId, userId, ...firstKey.columns, name: "First key" } });
    return { workspaceId, owner: { id: userId, isNew: count > 0, proven, held } };
  });
}

/** The operator's command. It creates the owner if they are new, and a key that acts as them. */
export async function createWorkspace(
  services: Services,
  input: Order,
): Promise<{
  workspaceId: string;
  apiKey: string;
  setPasswordUrl: string | null;
  heldWithoutProof: boolean;
}> {
  const key = newKeySecret();
  const { workspaceId, owner } = await createForAddress(services, input, key);
  const setPasswordUrl = await issueSetPasswordUrl(services, owner.id);
  return { workspaceId, apiKey: key.apiKey, setPasswordUrl, heldWithoutProof: owner.held };
}

async function existingTierId(services: Services, typed: string): Promise<string> {
  const tiers = await services.db.prisma.tier.findMany({ orderBy: { parallelPerWorkspace: "asc" } });
  const ids = tiers.map((tier) => tier.id);
  const id = ids.find((known) => known.toLowerCase() === typed.trim().toLowerCase());
  if (!id) throw new RetinueError("invalid_input", `There is no tier "${typed}". Choose ${ids.join(", ")}.`);
  return id;
}
