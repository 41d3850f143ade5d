// A stand-in worker process: it runs each argument as one step on an empty manifest, and prints the results.
import { execFileSync } from "node:child_process";
import { loadConfig, openInfra } from "@retinue/infra";
import { openSandboxes } from "../index.ts";

const NOBODY = 65_534;

const infra = await openInfra(loadConfig(), "test");
// After the imports, since another user may be unable to read the repository.
if (process.env.WITHOUT_ROOT && process.getuid?.() === 0) {
  execFileSync("chown", ["-R", `${NOBODY}:${NOBODY}`, infra.config.dataDir]);
  process.setgroups?.([]);
  process.setgid?.(NOBODY);
  process.setuid?.(NOBODY);
}
const sandboxes = await openSandboxes(infra);
const steps = [];
for (const command of process.argv.slice(2)) {
  const sandbox = sandboxes.open({
    workspaceId: "workspace",
    threadId: "thread",
    manifest: new Map(),
    chatFiles: async () => [],
    readTranscript: async () => "",
  });
  if (process.env.DIES_WHILE_STARTING) {
    for (let count = 0; count < 16; count++)
      void sandbox.exec(command, { signal: new AbortController().signal });
    await sandbox.locate("anything");
    process.kill(process.pid, "SIGKILL");
  }
  const result = await sandbox.exec(command, { signal: new AbortController().signal });
  steps.push({ ...result, ...(await sandbox.collect()) });
  await sandbox.close();
}
await sandboxes.close();
await infra.close();
console.log(JSON.stringify({ kind: sandboxes.kind, steps }));
