import type { Entry } from "../entry.ts";
import { dataAnalysis } from "./data-analysis.ts";
import { finance } from "./finance.ts";
import { leadQualification } from "./lead-qualification.ts";
import { parallelResearch } from "./parallel-research.ts";
import { documentReader, meetingScribe, supportDrafter } from "./single-agents.ts";
import { writerAndReviewer } from "./writer-and-reviewer.ts";

export const ENTRIES: Entry[] = [
  finance,
  leadQualification,
  parallelResearch,
  writerAndReviewer,
  dataAnalysis,
  meetingScribe,
  documentReader,
  supportDrafter,
];
