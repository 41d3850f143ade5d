export { loadConfig } from "@retinue/infra";
export { actorForUser, openServices, verifyPassword } from "@retinue/workspace";
export { createApi } from "./api.ts";
