export const webTools = {};
