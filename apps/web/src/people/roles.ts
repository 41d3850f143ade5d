import { Role } from "@retinue/contracts";

export const ROLES: Record<Role, { label: string; can: string }> = {
  owner: {
    label: "Owner",
    can: "Does all that an admin does, makes owners, and can export or delete the workspace.",
  },
  admin: { label: "Admin", can: "Manages people, models and limits, and sees everyone's usage." },
  member: { label: "Member", can: "Builds agents, and chats with those that are shared with them." },
};

export function rolesGivenBy(role: Role): Role[] {
  return Role.options.filter((given) => given !== "owner" || role === "owner");
}
