// Runs a package's script from a Node process, since only one of those can hold the leash.
import { spawn } from "node:child_process";

// The script gets the same signal through the group, and this process ends when it has.
process.on("SIGTERM", () => {});

spawn("npm", ["run", "--silent", ...process.argv.slice(2)], { stdio: "inherit" }).on("exit", (code) => {
  process.exit(code ?? 1);
});
