import type { ReactNode } from "react";
import { Link } from "../ui/link.tsx";

type AccountCardProps = { title: string; description?: string; footer?: ReactNode; children: ReactNode };

export function AccountCard({ title, description, footer, children }: AccountCardProps) {
  return (
    <div className="flex w-full max-w-sm flex-col gap-6">
      <div className="text-center">
        <h1 className="font-semibold text-xl tracking-tight">{title}</h1>
        {description && <p className="mt-1.5 text-balance text-muted-foreground">{description}</p>}
      </div>
      <div className="flex flex-col gap-4 rounded-xl border bg-background p-6 shadow-xs">{children}</div>
      {footer && <div className="flex flex-wrap justify-center gap-x-6 gap-y-2 text-center">{footer}</div>}
    </div>
  );
}

export function AccountLink({ href, children }: { href: string; children: ReactNode }) {
  return (
    <Link href={href} className="rounded-sm text-link hover:underline">
      {children}
    </Link>
  );
}
