import type { ReactNode } from "react";
import { Logo } from "../../ui/logo.tsx";

export default function AccountLayout({ children }: { children: ReactNode }) {
  return (
    <main className="flex min-h-dvh flex-col items-center gap-5 bg-sidebar px-4 pt-[14dvh] pb-10">
      <Logo className="size-10" />
      {children}
    </main>
  );
}
