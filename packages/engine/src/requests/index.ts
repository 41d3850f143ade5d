export { getSentRequest } from "./read.ts";
export { flushRequests } from "./recorder.ts";
