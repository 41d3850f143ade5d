export const retries = {};
