import type { ReactNode } from "react";
import { Console } from "../../operator/console.tsx";

export default function OperatorLayout({ children }: { children: ReactNode }) {
  return <Console>{children}</Console>;
}
