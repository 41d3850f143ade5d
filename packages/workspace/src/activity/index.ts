export { listCalls } from "./calls.ts";
export { activityReport } from "./report.ts";
export { foldTallies, tallyCalls } from "./tally.ts";
export { listThumbs, setThumb } from "./thumbs.ts";
