import type { Me } from "@retinue/contracts";
import { createContext, use } from "react";

export const MeContext = createContext<Me | null>(null);

/** The signed-in person and their workspace. The shell draws no page until it has them. */
export function useMe(): Me {
  const me = use(MeContext);
  if (!me) throw new Error("useMe needs the signed-in shell around it.");
  return me;
}
