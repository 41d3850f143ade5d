"use client";

import { useSearchParams } from "next/navigation";
import { AccountCard } from "./account-card.tsx";
import { enterApp } from "./session.ts";
import { SignInForm } from "./sign-in-form.tsx";
import { SignUpGate } from "./sign-up-gate.tsx";

export function SignIn() {
  const next = useSearchParams().get("next") ?? "/";
  return (
    <SignUpGate page="/sign-in">
      {() => (
        <AccountCard title="Sign in to Retinue">
          <SignInForm onSignedIn={() => enterApp(next)} />
        </AccountCard>
      )}
    </SignUpGate>
  );
}
