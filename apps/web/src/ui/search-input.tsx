import clsx from "clsx";
import { Search } from "lucide-react";
import type { ComponentProps } from "react";
import { Input } from "./input.tsx";

export function SearchInput({ label, className, ...props }: ComponentProps<"input"> & { label: string }) {
  return (
    <div className={clsx("relative", className)}>
      <Search className="pointer-events-none absolute top-2 left-2.5 text-muted-foreground" />
      <Input
        type="search"
        aria-label={label}
        placeholder={label}
        maxLength={200}
        className="pl-8"
        {...props}
      />
    </div>
  );
}
