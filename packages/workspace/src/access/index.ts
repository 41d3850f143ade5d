export {
  type Actor,
  actorForKey,
  actorForScope,
  actorForUser,
  type Caller,
  callerForKey,
  callerForSession,
  type Person,
  type Scope,
  type Session,
} from "./actor.ts";
export { announceAccessChange, onAccessChange } from "./changes.ts";
export { chatAccess, type RunAccess, runAccess, usableAgentIds } from "./run-access.ts";
