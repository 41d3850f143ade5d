import { authHandlers } from "../../../../server/auth.ts";

export const { GET, POST } = authHandlers;
