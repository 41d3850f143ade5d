export { searchTrace } from "./search.ts";
export { getTrace } from "./trace.ts";
