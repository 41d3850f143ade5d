import { say } from "../progress.ts";
import { withServices } from "../with-services.ts";

export type CreateOptions = { name: string; owner: string; tier?: string; json?: boolean };

export function create(options: CreateOptions, stop: AbortSignal): Promise<void> {
  return withServices(stop, async (services, { createWorkspace, instanceSettings }) => {
    const tierId = options.tier ?? (await instanceSettings(services)).defaultTierId;
    const input = { name: options.name, ownerEmail: options.owner, tierId };
    const { workspaceId, apiKey, setPasswordUrl, heldWithoutProof } = await createWorkspace(services, input);
    if (heldWithoutProof) {
      say(
        "Someone registered this email without proving that it is theirs. The key works now, but the workspace opens in a browser only once the owner has used the link below. That ends the account's earlier password, keys and invitations.",
      );
    }
    if (setPasswordUrl) say(`The owner can set a password at ${setPasswordUrl}`);
    const result = options.json
      ? JSON.stringify({ workspaceId, apiKey })
      : `Workspace: ${workspaceId}\nAPI key, shown only now: ${apiKey}`;
    process.stdout.write(`${result}\n`);
  });
}
