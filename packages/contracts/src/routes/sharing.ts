export const sharing = {};
export const accessRequests = {};
