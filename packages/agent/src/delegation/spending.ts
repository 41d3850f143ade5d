import type { Limit } from "./limits.ts";

/** A monthly spending limit, and what this month's ledger holds against it. */
export type Allowance = { whose: "workspace" | "person"; limitUsd: number; spentUsd: number };

const WARN_AT = 0.8;

const dollars = (amount: number) =>
  amount.toLocaleString("en", {
    style: "currency",
    currency: "USD",
    maximumFractionDigits: amount < 1 ? 4 : 2,
  });

function nameOf({ whose, limitUsd }: Allowance): string {
  return `${whose === "person" ? "your" : "the workspace's"} monthly spending limit of ${dollars(limitUsd)}`;
}

export function spendingStop(allowances: Allowance[]): Limit | null {
  const spent = allowances.find(({ spentUsd, limitUsd }) => spentUsd >= limitUsd);
  if (!spent) return null;
  return {
    limit: "spending",
    message: `All of ${nameOf(spent)} is used. It starts afresh on the first of the month (UTC), and an admin of the workspace can raise it.`,
  };
}

export function spendingWarning(allowances: Allowance[]): Limit | null {
  const near = allowances.find(({ spentUsd, limitUsd }) => spentUsd >= limitUsd * WARN_AT);
  if (!near || spendingStop(allowances)) return null;
  return {
    limit: "spending_warning",
    message: `${dollars(near.spentUsd)} of ${nameOf(near)} is used. Agents stop at the limit; an admin of the workspace can raise it.`,
  };
}
