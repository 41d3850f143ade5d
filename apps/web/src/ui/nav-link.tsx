"use client";

import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { Link } from "./link.tsx";

type NavLinkProps = { href: string; section?: string; children: ReactNode };

/** A row of the sidebar. It is marked as current on the page of its section, and on those below it. */
export function NavLink({ href, section = href, children }: NavLinkProps) {
  const pathname = usePathname();
  const current = pathname === section || pathname.startsWith(`${section}/`);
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
