import type { Config } from "@retinue/infra";
import { z } from "zod";
import { localUrl } from "./services.ts";

const SignUpState = z.object({ needsToken: z.boolean() });

export async function linkToOpen(config: Config): Promise<string> {
  const response = await fetch(`${localUrl(config)}/api/v1/sign-up`);
  if (!response.ok || !SignUpState.parse(await response.json()).needsToken) return config.publicUrl;
  return `${config.publicUrl}/sign-up?token=${encodeURIComponent(config.secrets.signUpToken)}`;
}
