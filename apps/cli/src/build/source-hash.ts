import { join } from "node:path";
import { execa } from "execa";
import { z } from "zod";
import { CHECKOUT, NO_TELEMETRY } from "../checkout.ts";

const Plan = z.object({ tasks: z.array(z.object({ taskId: z.string(), hash: z.string() })) });

/** Turbo's hash of all that goes into the web app: its source, the packages it imports, and the lockfile. */
export async function webSourceHash(): Promise<string> {
  const turbo = join(CHECKOUT, "node_modules/.bin/turbo");
  const { stdout } = await execa(turbo, ["run", "build", "--filter=@retinue/web", "--dry=json"], {
    cwd: CHECKOUT,
    env: NO_TELEMETRY,
  });
  const { tasks } = Plan.parse(JSON.parse(stdout));
  return z.string().parse(tasks.find((task) => task.taskId === "@retinue/web#build")?.hash);
}
