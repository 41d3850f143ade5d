import { handleApi } from "../../../../../server/api.ts";

export const GET = handleApi;
export const POST = handleApi;
export const DELETE = handleApi;
