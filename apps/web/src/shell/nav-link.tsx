"use client";

import Link from "next/link";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";

/** A row of the sidebar. It is marked as current on its own page and on those below it. */
export function NavLink({ href, children }: { href: string; children: ReactNode }) {
  const pathname = usePathname();
  const current = pathname === href || pathname.startsWith(`${href}/`);
  return (
    <Link
      href={href}
      aria-current={current ? "page" : undefined}
      className="flex h-8 items-center gap-2 rounded-md px-2 font-medium text-muted-foreground -outline-offset-2 hover:bg-hover hover:text-foreground aria-[current]:bg-selected aria-[current]:text-foreground"
    >
      {children}
    </Link>
  );
}
