export { mapTeam } from "./map.ts";
export { checkSetUp } from "./set-up.ts";
