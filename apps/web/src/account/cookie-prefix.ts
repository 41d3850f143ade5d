export const COOKIE_PREFIX = "retinue-";
