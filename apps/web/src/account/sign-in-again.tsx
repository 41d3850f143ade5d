"use client";

import { useQueryClient } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { useMe } from "../api/me.ts";
import { onSessionEnded } from "../api/session-ended.ts";
import { Dialog } from "../ui/dialog.tsx";
import { SignInForm } from "./sign-in-form.tsx";
import { SsoButtons } from "./sso-buttons.tsx";

/** When the session ends, the person signs in over the page instead of leaving it. */
export function SignInAgain() {
  const { user } = useMe();
  const queryClient = useQueryClient();
  const [open, setOpen] = useState(false);
  useEffect(() => onSessionEnded(() => setOpen(true)), []);
  return (
    <Dialog
      open={open}
      onOpenChange={setOpen}
      title="Sign in again"
      description="Your session has ended. What you typed is still on the page."
    >
      <SignInForm
        email={user.email ?? undefined}
        onSignedIn={() => {
          setOpen(false);
          void queryClient.invalidateQueries();
        }}
      />
      {open && (
        <SsoButtons
          next={location.pathname + location.search}
          hint="This leaves the page, so copy what you typed first."
        />
      )}
      <a href="/sign-in" className="self-center text-link text-xs hover:underline">
        Use another account
      </a>
    </Dialog>
  );
}
