import pLimit, { type LimitFunction } from "p-limit";

export const REQUESTS_AT_ONCE = 8;
/** A request that lasts longer, such as an upload, is waiting for something else and gives up its turn. */
const TURN_MS = 250;

/**
 * Lets each API key have a few requests under way. The rest of its burst waits here, and not for the database's
 * connections, where everybody else would wait behind it.
 */
export function takingTurns(turnMs = TURN_MS) {
  const lines = new Map<string, { limit: LimitFunction; requests: number }>();
  return <Result>(key: string | null, work: () => Promise<Result>): Promise<Result> => {
    if (key === null) return work();
    const line = lines.get(key) ?? { limit: pLimit(REQUESTS_AT_ONCE), requests: 0 };
    lines.set(key, line);
    line.requests += 1;
    return new Promise((resolve) => {
      void line.limit(async () => {
        const result = work();
        resolve(result);
        await new Promise((done) => {
          const timer = setTimeout(done, turnMs);
          result.then(done, done).finally(() => clearTimeout(timer));
        });
        line.requests -= 1;
        if (line.requests === 0) lines.delete(key);
      });
    });
  };
}
