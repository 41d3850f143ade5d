// Preloaded into the processes under measurement, where it does nothing until SIGUSR2. Resident memory
// follows the collector's moods; what is left after a collection shows what a process really keeps.
import { renameSync, writeFileSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

process.on("SIGUSR2", () => {
  setFlagsFromString("--expose-gc");
  const collect = runInNewContext("gc");
  // The second collection takes what the first one's weak callbacks let go.
  collect();
  collect();
  const { heapUsed, external } = process.memoryUsage();
  const found = { liveMb: (heapUsed + external) / 2 ** 20, handles: process.getActiveResourcesInfo().length };
  const file = `${process.env.RETINUE_DATA_DIR}/heap-${process.pid}.json`;
  writeFileSync(`${file}.new`, JSON.stringify(found));
  renameSync(`${file}.new`, file);
});
