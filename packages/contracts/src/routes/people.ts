/** Names the workspace that a signed-in browser acts in. `?workspace=` does the same for links. */
export const WORKSPACE_HEADER = "retinue-workspace";

export const invitation = {};
export const profile = {};
export const members = {};
export const groups = {};
export const invitations = {};
export const keys = {};
