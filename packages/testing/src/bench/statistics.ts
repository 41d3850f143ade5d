export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** Interpolates between the two nearest values. */
export function percentile(values: number[], share: number): number {
  const sorted = Float64Array.from(values).sort();
  const place = share * (sorted.length - 1);
  const [below, above] = [sorted[Math.floor(place)], sorted[Math.ceil(place)]];
  if (below === undefined || above === undefined) throw new Error("Nothing was measured.");
  return below + (above - below) * (place % 1);
}

export const median = (values: number[]) => percentile(values, 0.5);

/** The median slope of all pairs (Theil and Sen), which a few spikes do not move. */
export function slope(points: { x: number; y: number }[]): number {
  return median(points.flatMap((a, index) => points.slice(index + 1).map((b) => (b.y - a.y) / (b.x - a.x))));
}

/** Milliseconds on a clock that all of a machine's processes share. */
export const now = () => Number(process.hrtime.bigint()) / 1e6;
