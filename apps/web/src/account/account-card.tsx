import type { ReactNode } from "react";

type AccountCardProps = { title: string; description?: string; children: ReactNode };

export function AccountCard({ title, description, children }: AccountCardProps) {
  return (
    <div className="flex w-full max-w-sm flex-col gap-6">
      <div className="text-center">
        <h1 className="font-semibold text-xl tracking-tight">{title}</h1>
        {description && <p className="mt-1.5 text-balance text-muted-foreground">{description}</p>}
      </div>
      <div className="rounded-xl border bg-background p-6 shadow-xs">{children}</div>
    </div>
  );
}
