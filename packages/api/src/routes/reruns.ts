export const reruns = {};
