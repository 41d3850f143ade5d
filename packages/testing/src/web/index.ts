export { SCRIPTED_IMAGE, startImageServer } from "./images.ts";
export { startSearchServer } from "./search.ts";
export { type Responder, startHttpServer, startPageServer } from "./server.ts";
