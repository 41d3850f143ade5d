import type { SsoIdentity, SsoProvider } from "@retinue/api/sign-in";
import { z } from "zod";

const text = z.string().nullable().catch(null);
/** Some providers send their booleans as text. */
const affirmed = z.union([z.boolean(), z.stringbool()]).catch(false);

const Claims = z.object({
  sub: z.string().min(1),
  iss: text,
  name: text,
  email: text,
  email_verified: affirmed,
  hd: text,
  xms_edov: affirmed,
});

function vouchesForEmail(provider: SsoProvider["id"], claims: z.infer<typeof Claims>): boolean {
  switch (provider) {
    case "oidc":
    case "github":
      return claims.email_verified;
    case "google":
      // Google checks an outside address once and keeps the flag after the mailbox has changed hands.
      return (
        claims.email_verified && (claims.hd !== null || /@(gmail|googlemail)\.com$/i.test(claims.email ?? ""))
      );
    case "microsoft-entra-id":
      // Any directory's admin can type any address into `email`. This claim says that the domain is theirs.
      return claims.xms_edov;
  }
}

export function ssoIdentity(
  { id, issuer }: Pick<SsoProvider, "id" | "issuer">,
  profile: unknown,
): SsoIdentity {
  const claims = Claims.parse(profile);
  return {
    // Microsoft's shared endpoints stand for many directories, each an issuer of its own.
    issuer: id === "microsoft-entra-id" ? (claims.iss ?? issuer) : issuer,
    subject: claims.sub,
    name: claims.name,
    verifiedEmail: vouchesForEmail(id, claims) ? claims.email : null,
  };
}
