const REMINDER_INTERVAL_MS = 15_000;

/** Progress goes to standard error, so that standard output holds a command's result and nothing else. */
export function say(line: string): void {
  process.stderr.write(`${line}\n`);
}

export async function step<T>(label: string, work: () => Promise<T>): Promise<T> {
  const startedAt = Date.now();
  say(`${label}…`);
  const reminder = setInterval(() => {
    say(`  still at it (${Math.round((Date.now() - startedAt) / 1000)} s)`);
  }, REMINDER_INTERVAL_MS);
  try {
    return await work();
  } finally {
    clearInterval(reminder);
  }
}
