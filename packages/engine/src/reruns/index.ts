export { compareRerun } from "./compare.ts";
export { rerunSource } from "./source.ts";
export { startRerun } from "./start.ts";
