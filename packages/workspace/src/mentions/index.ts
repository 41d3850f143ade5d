export { resolveMentions } from "./resolve.ts";
