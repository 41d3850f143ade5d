export { type Ingredients, type Plan, planRun, type Standing } from "../step/plan.ts";
export { chatOpening } from "./opening.ts";
export { previewPrompt } from "./prompt.ts";
export { unpublishedSubagents } from "./unpublished.ts";
