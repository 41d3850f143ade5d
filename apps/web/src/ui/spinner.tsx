import clsx from "clsx";
import { LoaderCircle } from "lucide-react";

/** Decorative unless it has a `label`. */
export function Spinner({ label, className }: { label?: string; className?: string }) {
  const icon = <LoaderCircle data-spinner aria-hidden className={clsx("animate-spin", className)} />;
  if (!label) return icon;
  return (
    <span role="status" className="inline-flex">
      {icon}
      <span className="sr-only">{label}</span>
    </span>
  );
}
