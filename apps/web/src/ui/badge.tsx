import clsx from "clsx";
import type { ComponentProps } from "react";

const TONES = {
  neutral: "bg-hover text-muted-foreground",
  accent: "bg-link/10 text-link",
  success: "bg-success/10 text-success",
  warning: "bg-warning/10 text-warning",
  danger: "bg-danger/10 text-danger",
};

export function Badge({
  tone = "neutral",
  className,
  ...props
}: ComponentProps<"span"> & { tone?: keyof typeof TONES }) {
  return (
    <span
      className={clsx(
        "inline-flex h-5 shrink-0 items-center gap-1 whitespace-nowrap rounded-sm px-1.5 font-medium text-xs [&>.lucide]:size-3",
        TONES[tone],
        className,
      )}
      {...props}
    />
  );
}

/** Goes wherever the demo model, or an agent that runs on it, is shown. */
export function DemoBadge() {
  return <Badge tone="accent">Scripted demo</Badge>;
}
