import type { Step } from "../step/step.ts";
import type { Turn } from "../step/turn.ts";

export function stopAtRouting(_turn: Turn): Step | null {
  return null;
}
