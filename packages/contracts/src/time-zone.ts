/** A format is slow to make, and every message names a zone. */
const knownZones = new Set<string>();

export function isTimeZone(timeZone: string): boolean {
  if (knownZones.has(timeZone)) return true;
  try {
    knownZones.add(new Intl.DateTimeFormat("en", { timeZone }).resolvedOptions().timeZone);
    return true;
  } catch {
    return false;
  }
}

/** A browser supplies the zone, so one that this server lacks is nothing that the person could mend. */
export function knownTimeZone(timeZone: string | undefined, otherwise = "UTC"): string {
  return timeZone && isTimeZone(timeZone) ? timeZone : otherwise;
}
