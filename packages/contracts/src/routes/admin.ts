export const admin = {};
export const usage = {};
export const audit = {};
