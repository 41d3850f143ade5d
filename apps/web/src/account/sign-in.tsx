"use client";

import { SsoRefusal } from "@retinue/contracts";
import { useSearchParams } from "next/navigation";
import { Notice } from "../ui/notice.tsx";
import { AccountCard, AccountLink } from "./account-card.tsx";
import { enterApp } from "./session.ts";
import { SignInForm } from "./sign-in-form.tsx";
import { SignUpGate } from "./sign-up-gate.tsx";
import { SsoButtons } from "./sso-buttons.tsx";

const REFUSALS: Record<SsoRefusal, string> = {
  unverified_email:
    "Your provider did not confirm that your email address is yours. Verify it there and try again, or sign in with a password.",
  not_invited:
    "Your email address has no account here, and sign-up is by invitation only. Ask a workspace's admin to invite you.",
  invitation_invalid:
    "This invitation has expired, was used or revoked, or is for another email address. Ask whoever invited you for a new one.",
  too_many_sign_ups: "There have been too many sign-ups. Try again in an hour.",
};

/** Anyone can write the address, so it chooses among these sentences and is never shown itself. */
function explain(error: string): string {
  const refusal = SsoRefusal.safeParse(error).data;
  if (refusal) return REFUSALS[refusal];
  return error === "OAuthCallbackError"
    ? "Signing in was cancelled or refused at your provider. Try again, or ask its admin for access."
    : "Single sign-on did not finish, perhaps because it took too long. Try again; if it keeps failing, the server's log has the cause.";
}

export function SignIn() {
  const query = useSearchParams();
  const next = query.get("next") ?? "/";
  const error = query.get("error");
  return (
    <SignUpGate page="/sign-in">
      {({ open }) => (
        <AccountCard
          title="Sign in to Retinue"
          footer={
            <>
              <AccountLink href="/reset-password">Forgot your password?</AccountLink>
              {open ? (
                <AccountLink href="/sign-up">Create an account</AccountLink>
              ) : (
                <p className="w-full text-muted-foreground text-xs">
                  New here? Ask a workspace's admin to invite you.
                </p>
              )}
            </>
          }
        >
          {error && <Notice tone="danger">{explain(error)}</Notice>}
          <SignInForm onSignedIn={() => enterApp(next)} />
          <SsoButtons next={next} />
        </AccountCard>
      )}
    </SignUpGate>
  );
}
