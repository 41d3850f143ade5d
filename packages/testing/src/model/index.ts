export type { ScriptedRequest } from "./request.ts";
export { gate, type Script, type ScriptedReply, steps } from "./script.ts";
export { type ModelServer, SCRIPTED_MODEL, startModelServer } from "./server.ts";
