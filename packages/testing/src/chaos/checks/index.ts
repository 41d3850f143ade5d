import type { Evidence } from "../evidence.ts";
import { checkCaps } from "./caps.ts";
import { checkFaults, checkRecovery } from "./faults.ts";
import type { Finding } from "./finding.ts";
import { checkModelCalls } from "./model-calls.ts";
import { checkFiles, checkPayments, checkRuns } from "./outcomes.ts";
import { checkStreams } from "./streams.ts";

const CHECKS = {
  "Every fault met work in flight": checkFaults,
  "No run is lost, stuck or failed": checkRuns,
  "No finished model call is repeated": checkModelCalls,
  "No approved action is repeated": checkPayments,
  "No cap is exceeded": checkCaps,
  "No stream has a gap": checkStreams,
  "Every file is whole": checkFiles,
  "A lost worker's runs go on": checkRecovery,
};

export function check(evidence: Evidence): (Finding & { requirement: string })[] {
  return Object.entries(CHECKS).map(([requirement, run]) => ({ requirement, ...run(evidence) }));
}
