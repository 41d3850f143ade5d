import { expect, test } from "vitest";
import { ssoIdentity } from "./sso-identity.ts";

const issuer = "https://id.example.com";
const email = "owner@example.com";

test.for([
  ["oidc", { email_verified: true }, true],
  ["oidc", { email_verified: "true" }, true],
  ["oidc", { email_verified: "false" }, false],
  ["oidc", {}, false],
  ["google", { email_verified: true, hd: "example.com" }, true],
  ["google", { email_verified: true, email: "owner@gmail.com" }, true],
  ["google", { email_verified: true }, false],
  ["google", { email_verified: false, hd: "example.com" }, false],
  ["microsoft-entra-id", { xms_edov: true }, true],
  ["microsoft-entra-id", { xms_edov: "1" }, true],
  ["microsoft-entra-id", { xms_edov: "0" }, false],
  ["microsoft-entra-id", { email_verified: true, preferred_username: email }, false],
] as const)("%s with %o vouches for the address: %s", ([id, claims, vouches]) => {
  const profile = { sub: "1", email, ...claims };
  expect(ssoIdentity({ id, issuer }, profile).verifiedEmail).toBe(vouches ? profile.email : null);
});

test("only Microsoft's token chooses its issuer, so one provider cannot speak for another's people", () => {
  const profile = { sub: "1", iss: "https://directory.example.com" };
  expect(ssoIdentity({ id: "microsoft-entra-id", issuer }, profile).issuer).toBe(profile.iss);
  expect(ssoIdentity({ id: "oidc", issuer }, profile).issuer).toBe(issuer);
});
