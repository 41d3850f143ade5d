import type { Trigger } from "@retinue/contracts";

export type PausedTrigger = Trigger & { paused: NonNullable<Trigger["paused"]> };

const storageKey = (id: string) => `retinue:pause-seen:${id}`;

/** Those that paused themselves, unless that very pause was dismissed in this browser. */
export function pausesToTell(triggers: Trigger[]): PausedTrigger[] {
  return triggers.flatMap(({ paused, ...trigger }) =>
    paused && paused.code !== "by_person" && localStorage.getItem(storageKey(trigger.id)) !== paused.at
      ? { ...trigger, paused }
      : [],
  );
}

export function dismissPause({ id, paused }: PausedTrigger): void {
  localStorage.setItem(storageKey(id), paused.at);
}
