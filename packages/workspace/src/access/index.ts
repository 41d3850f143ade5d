export { type Actor, actorForKey, actorForUser, type Person, type Scope } from "./actor.ts";
