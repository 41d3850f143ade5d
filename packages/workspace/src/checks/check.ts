import type { AgentLabel, CheckFix, SetUpCheck } from "@retinue/contracts";

type About = { fixes?: CheckFix[]; agentIds?: string[] };

const at =
  (level: SetUpCheck["level"]) =>
  (code: string, message: string, { fixes = [], agentIds = [] }: About = {}): SetUpCheck => ({
    code,
    message,
    level,
    agentIds,
    fixes,
  });

export const problem = at("problem");
export const advice = at("advice");

export const show = (section: string): CheckFix => ({ do: "show", section });

export const open = (label: string, path: string): CheckFix => ({ do: "open", label, path });

export const openAgent = ({ id, name }: AgentLabel) => open(`Open ${name}`, `/agents/${id}`);

export function listed(names: string[], type: "conjunction" | "disjunction" = "conjunction"): string {
  return new Intl.ListFormat("en", { type }).format(names);
}
