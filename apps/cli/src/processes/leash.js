// Preloaded into each child, which leads a process group of its own. The channel to the parent closes
// however the parent ends, `kill -9` included, and the whole group then ends too.

const GRACE_MS = 3000;

function endGroup() {
  // Nobody reads the output any more, which must not cut short a worker's hand-over.
  for (const output of [process.stdout, process.stderr]) output.on("error", () => {});
  const kill = () => process.kill(-process.pid, "SIGKILL");
  process.on("exit", kill);
  setTimeout(kill, GRACE_MS);
  process.kill(-process.pid, "SIGTERM");
}

// Threads and forks inherit the preload, but are not on the leash themselves.
if (process.env.RETINUE_LEASHED) {
  delete process.env.RETINUE_LEASHED;
  if (process.connected) {
    process.on("disconnect", endGroup);
    process.channel.unref();
  } else {
    endGroup();
  }
}
