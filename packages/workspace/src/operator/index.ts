export { countRequest } from "./request-counts.ts";
