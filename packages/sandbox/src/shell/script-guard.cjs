// Loaded before a script. It watches from a thread of its own, since the script may never yield.
const { writeSync } = require("node:fs");
const { isMainThread, Worker, workerData } = require("node:worker_threads");

const CHECK_MS = 50;

if (isMainThread) {
  new Worker(__filename, { workerData: "guard", execArgv: [] }).unref();
} else if (workerData === "guard") {
  setInterval(() => {
    if (process.ppid !== Number(process.env.WORKER_PID)) process.kill(process.pid, "SIGKILL");
    // Node's own cap covers the heap, but not buffers or WebAssembly.
    if (process.memoryUsage.rss() > Number(process.env.MEMORY_BYTES)) {
      writeSync(2, "Out of memory.\n");
      process.kill(process.pid, "SIGKILL");
    }
  }, CHECK_MS);
}
