export { getRunDetail, getRunStep } from "./detail.ts";
export { chatExportAccess, exportChat, exportRun, type PlacedRun, type RunsToExport } from "./export.ts";
