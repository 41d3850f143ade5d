export { addMember } from "./membership.ts";
