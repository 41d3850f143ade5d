export { loadConfig } from "@retinue/infra";
export { openServices } from "@retinue/workspace";
export { createApi } from "./api.ts";
