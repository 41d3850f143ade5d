export const invitation = {};
export const profile = {};
export const members = {};
export const groups = {};
export const invitations = {};
export const keys = {};
