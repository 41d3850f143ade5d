import { say } from "../progress.ts";
import { withServices } from "../with-services.ts";

export function resetPassword(email: string, stop: AbortSignal): Promise<void> {
  return withServices(stop, async (services, { issueResetUrl }) => {
    const url = await issueResetUrl(services, email);
    say(
      "Give this link only to the owner of that address. It works once, within 24 hours, and signs them out everywhere.",
    );
    process.stdout.write(`${url}\n`);
  });
}
