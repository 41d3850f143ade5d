export { exportTeam } from "./exporting.ts";
export { importTeam } from "./importing.ts";
