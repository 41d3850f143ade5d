export { findGaps } from "./gaps.ts";
export { handOverAgents } from "./hand-over.ts";
export { decideAccessRequest, listAccessRequests, myAccess, requestAccess } from "./requests.ts";
export { getSharing, listAllAgents, shareAgent } from "./shares.ts";
