export { handleApi as GET } from "../../../server/api.ts";
