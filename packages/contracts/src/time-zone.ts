export function isTimeZone(timeZone: string): boolean {
  try {
    new Intl.DateTimeFormat("en", { timeZone });
    return true;
  } catch {
    return false;
  }
}

/** A browser supplies the zone, so one that this server lacks is nothing that the person could mend. */
export function knownTimeZone(timeZone: string | undefined, otherwise = "UTC"): string {
  return timeZone && isTimeZone(timeZone) ? timeZone : otherwise;
}
