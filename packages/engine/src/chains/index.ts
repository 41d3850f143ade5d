export { resumeChain } from "./resume.ts";
