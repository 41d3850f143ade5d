export { type Fleet, startFleet } from "./fleet.ts";
export type { Member } from "./member.ts";
