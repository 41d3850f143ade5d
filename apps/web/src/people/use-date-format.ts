import { useMe } from "../api/me.ts";

/** Writes a moment in the time zone of the person's profile. */
export function useDateFormat(): (iso: string) => string {
  const { timeZone } = useMe().user;
  return (iso) => new Date(iso).toLocaleString("en", { dateStyle: "medium", timeStyle: "short", timeZone });
}
