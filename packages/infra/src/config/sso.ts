import { RetinueError } from "@retinue/contracts";
import { z } from "zod";

const optional = z.string().optional();
const MICROSOFT_AUDIENCES = ["common", "organizations"] as const;

export const SsoVariables = z.object({
  RETINUE_OIDC_ISSUER: z
    .url({ protocol: /^https?$/, error: "an address such as https://id.example.com" })
    // Providers' consoles often show the discovery document's address in place of the issuer.
    .transform((url) => url.replace(/\/\.well-known\/openid-configuration$/, ""))
    .optional(),
  RETINUE_OIDC_NAME: z.string().default("single sign-on"),
  RETINUE_OIDC_CLIENT_ID: optional,
  RETINUE_OIDC_CLIENT_SECRET: optional,
  RETINUE_GOOGLE_CLIENT_ID: optional,
  RETINUE_GOOGLE_CLIENT_SECRET: optional,
  RETINUE_GITHUB_URL: z
    .url({ protocol: /^https?$/, error: "an address such as https://github.example.com" })
    .default("https://github.com"),
  RETINUE_GITHUB_CLIENT_ID: optional,
  RETINUE_GITHUB_CLIENT_SECRET: optional,
  RETINUE_MICROSOFT_CLIENT_ID: optional,
  RETINUE_MICROSOFT_CLIENT_SECRET: optional,
  RETINUE_MICROSOFT_TENANT: z
    .string()
    .toLowerCase()
    .refine(
      (tenant) => z.guid().or(z.enum(MICROSOFT_AUDIENCES)).safeParse(tenant).success,
      `a directory (tenant) ID, ${MICROSOFT_AUDIENCES.join(" or ")}`,
    )
    .default("common"),
});

type Given = z.infer<typeof SsoVariables>;

export type SsoProvider = {
  id: "oidc" | "google" | "github" | "microsoft-entra-id";
  /** It follows "Continue with". */
  name: string;
  issuer: string;
  clientId: string;
  clientSecret: string;
};

function provider(
  given: Given,
  id: SsoProvider["id"],
  name: string,
  prefix: "OIDC" | "GOOGLE" | "GITHUB" | "MICROSOFT",
  issuer?: string,
): SsoProvider[] {
  const [idName, secretName] = [`RETINUE_${prefix}_CLIENT_ID`, `RETINUE_${prefix}_CLIENT_SECRET`] as const;
  const [clientId, clientSecret] = [given[idName], given[secretName]];
  if (issuer && clientId && clientSecret) return [{ id, name, issuer, clientId, clientSecret }];
  const names = [...(id === "oidc" ? (["RETINUE_OIDC_ISSUER"] as const) : []), idName, secretName];
  const missing = names.filter((variable) => !given[variable]);
  if (missing.length === names.length) return [];
  const present = names.find((variable) => given[variable]);
  throw new RetinueError("invalid_input", `${missing.join(" and ")} must be set, since ${present} is.`);
}

export function ssoProviders(given: Given): SsoProvider[] {
  const microsoft = `https://login.microsoftonline.com/${given.RETINUE_MICROSOFT_TENANT}/v2.0`;
  return [
    ...provider(given, "oidc", given.RETINUE_OIDC_NAME, "OIDC", given.RETINUE_OIDC_ISSUER),
    ...provider(given, "google", "Google", "GOOGLE", "https://accounts.google.com"),
    ...provider(given, "github", "GitHub", "GITHUB", new URL(given.RETINUE_GITHUB_URL).origin),
    ...provider(given, "microsoft-entra-id", "Microsoft", "MICROSOFT", microsoft),
  ];
}
