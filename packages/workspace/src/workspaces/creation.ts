import { RetinueError, SignUp, typedText } from "@retinue/contracts";
import { newId } from "@retinue/infra";
import { issueSetPasswordUrl } from "../accounts/passwords.ts";
import { newKeySecret } from "../people/key-secret.ts";
import type { Services } from "../services.ts";

const WorkspaceName = typedText(100).trim().min(1);

export function newWorkspaceRow(name: string, tierId: string, ownerId: string) {
  return {
    id: newId(),
    name,
    tierId,
    load: { create: {} },
    memberships: { create: { userId: ownerId, role: "owner" as const } },
  };
}

/** The operator's command. It creates the owner if they are new, and a key that acts as them. */
export async function createWorkspace(
  services: Services,
  input: { name: string; ownerEmail: string; tierId: string },
): Promise<{ workspaceId: string; apiKey: string; setPasswordUrl: string | null }> {
  const name = WorkspaceName.safeParse(input.name).data;
  if (!name) throw new RetinueError("invalid_input", "Give the workspace a name of 1 to 100 characters.");
  const email = SignUp.shape.email.safeParse(input.ownerEmail).data;
  if (!email) throw new RetinueError("invalid_input", `"${input.ownerEmail}" is not an email address.`);
  const tierId = await existingTierId(services, input.tierId);

  const { apiKey, columns } = newKeySecret();
  const { workspaceId, userId } = await services.db
    .unscoped("The workspace does not exist yet")
    .$transaction(async (tx) => {
      await tx.user.createMany({
        data: { id: newId(), email, name: email.slice(0, email.indexOf("@")) },
        skipDuplicates: true,
      });
      const owner = await tx.user.findUniqueOrThrow({ where: { email } });
      const workspace = await tx.workspace.create({ data: newWorkspaceRow(name, tierId, owner.id) });
      const member = { workspaceId: workspace.id, userId: owner.id };
      await tx.apiKey.create({
        data: { ...member, ...columns, name: "First key" },
      });
      return member;
    });
  return { workspaceId, apiKey, setPasswordUrl: await issueSetPasswordUrl(services, userId) };
}

async function existingTierId(services: Services, typed: string): Promise<string> {
  const tiers = await services.db.prisma.tier.findMany({ orderBy: { parallelPerWorkspace: "asc" } });
  const ids = tiers.map((tier) => tier.id);
  const id = ids.find((known) => known.toLowerCase() === typed.trim().toLowerCase());
  if (!id) throw new RetinueError("invalid_input", `There is no tier "${typed}". Choose ${ids.join(", ")}.`);
  return id;
}
