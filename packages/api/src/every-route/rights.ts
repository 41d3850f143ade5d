/** 200 is for those who may. A 404 hides that the thing exists. */
type Statuses = [admin: number, member: number, serviceKey: number];

const always = (statuses: Statuses) => ({ private: statuses, shared: statuses });

/**
 * What the owner's colleagues hear while the owner's agent and chat are private, and once both are shared
 * with the whole workspace, which a service key is never part of.
 */
export const HEARD = {
  anyone: always([200, 200, 200]),
  "a person": always([200, 200, 403]),
  "the operator": always([403, 403, 403]),
  "any member": always([200, 200, 200]),
  "a person in the workspace": always([200, 200, 403]),
  "an admin": always([200, 403, 403]),
  "an owner": always([403, 403, 403]),
  "the agent's user": { private: [404, 404, 404], shared: [200, 200, 404] },
  "the agent's editor": { private: [404, 404, 404], shared: [403, 403, 404] },
  "the agent's editor or an admin": { private: [200, 404, 404], shared: [200, 403, 404] },
  "the integration's audience": always([200, 404, 404]),
  "the integration's author or an admin": always([200, 404, 404]),
  "the skill's audience": always([200, 404, 404]),
  "the skill's author or an admin": always([200, 404, 404]),
  "the collection's audience": always([200, 200, 404]),
  "the collection's author or an admin": always([200, 403, 404]),
  "the template's audience": always([200, 404, 404]),
  "the template's author or an admin": always([200, 404, 404]),
  "the trigger's owner": always([404, 404, 404]),
  "the trigger's owner or an admin": always([200, 404, 404]),
  "the chat's reader": { private: [404, 404, 404], shared: [200, 200, 404] },
  "the connection's owner": always([404, 404, 404]),
  "the chat's person": always([404, 404, 404]),
  "the key's holder or an admin": always([200, 404, 403]),
  "the asked agent's owner": always([404, 404, 404]),
} satisfies Record<string, { private: Statuses; shared: Statuses }>;

/** Who may use a route. */
export type Right = keyof typeof HEARD;

export function needsWorkspace(right: Right): boolean {
  return right !== "anyone" && right !== "a person" && right !== "the operator";
}
