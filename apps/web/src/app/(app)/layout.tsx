import { cookies } from "next/headers";
import type { ReactNode } from "react";
import { COOKIE_PREFIX } from "../../account/cookie-prefix.ts";
import { Shell, ToSignIn } from "../../shell/shell.tsx";

/** Pages hold no data of their own: the API checks the session. The cookie only spares a stranger a refused call. */
export default async function AppLayout({ children }: { children: ReactNode }) {
  const names = (await cookies()).getAll().map((cookie) => cookie.name);
  const mayBeSignedIn = names.some((name) => name.startsWith(COOKIE_PREFIX) && name.endsWith(".session"));
  return mayBeSignedIn ? <Shell>{children}</Shell> : <ToSignIn />;
}
