export { saveRoutingCase, suggestRoutingCase } from "./from-run.ts";
export { stopRoutingCheck } from "./runner.ts";
