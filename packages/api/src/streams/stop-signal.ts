let stopping: AbortSignal | undefined;

/** Aborts when the process is told to stop. The HTTP server waits for open responses, so streams must end. */
export function processStopSignal(): AbortSignal {
  if (stopping) return stopping;
  const controller = new AbortController();
  for (const name of ["SIGINT", "SIGTERM"] as const) {
    process.prependOnceListener(name, () => {
      controller.abort();
      // Listening turned off Node's default of exiting. Where nobody else handles the signal, it applies again.
      if (process.listenerCount(name) === 0) process.kill(process.pid, name);
    });
  }
  stopping = controller.signal;
  return stopping;
}
