// A histogram of durations is one very long decimal number, in which each bucket has 12 digits for its
// count. Postgres then merges histograms with sum(), far faster than it could add up arrays.
// Stored tallies depend on both constants.

const DIGITS = 12;
/** Bucket n holds the durations from GROWTH^n ms up to the next. Its middle is within 5% of them all. */
const GROWTH = 1.1;

/** SQL for the histogram of one duration. */
export function histogramOf(durationMs: string): string {
  return `('1e' || ${DIGITS} * floor(ln(greatest(${durationMs}, 1)) / ln(${GROWTH}::float8))::int)::numeric`;
}

/** By nearest rank. Null for an empty histogram. */
export function percentileMs(histogram: string, percent: number): number | null {
  const counts: number[] = [];
  for (let end = histogram.length; end > 0; end -= DIGITS)
    counts.push(Number(histogram.slice(Math.max(0, end - DIGITS), end)));
  let left = Math.ceil((counts.reduce((sum, count) => sum + count, 0) * percent) / 100);
  if (left === 0) return null;
  const bucket = counts.findIndex((count) => {
    left -= count;
    return left <= 0;
  });
  return Math.round(GROWTH ** (bucket + 0.5));
}
