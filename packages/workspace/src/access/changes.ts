import type { Services } from "../services.ts";

const TOPIC = "access";

/** Call it once a change that takes access away is committed: every open stream then checks its own again. */
export function announceAccessChange({ bus }: Pick<Services, "bus">): void {
  bus.publish(TOPIC, "changed");
}

/** Resolves to the function that stops listening. An announcement can be lost, so check on a timer too. */
export function onAccessChange({ bus }: Pick<Services, "bus">, listener: () => void): Promise<() => void> {
  return bus.subscribe(TOPIC, listener);
}
