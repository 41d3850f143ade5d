import { pino } from "pino";

/** For the product's parts that want a log. Whatever goes wrong in them becomes a finding instead. */
export const silentLog = pino({ enabled: false });
