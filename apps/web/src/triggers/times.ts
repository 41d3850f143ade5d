const styled = (iso: string, timeZone: string, options: Intl.DateTimeFormatOptions) =>
  new Intl.DateTimeFormat("en", { ...options, timeZone }).format(new Date(iso));

/** "UTC+01:00". It depends on the moment, because of daylight saving. */
export function offsetAt(iso: string, timeZone: string): string {
  const offset = styled(iso, timeZone, { timeZoneName: "longOffset" }).split("GMT")[1];
  return `UTC${offset || "+00:00"}`;
}

export function formatTime(iso: string, timeZone: string): string {
  return styled(iso, timeZone, {
    weekday: "short",
    year: "numeric",
    month: "short",
    day: "numeric",
    hour: "2-digit",
    minute: "2-digit",
    hourCycle: "h23",
  });
}

export const zoneName = (timeZone: string) => timeZone.replaceAll("_", " ");
