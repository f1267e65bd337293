/** Interpolates between the two nearest values, and skips those that are missing. */
export function quantile(values: readonly (number | undefined)[], share: number): number | undefined {
  const sorted = values.filter((value) => value !== undefined).sort((a, b) => a - b);
  const place = (sorted.length - 1) * share;
  const [low, high] = [sorted[Math.floor(place)], sorted[Math.ceil(place)]];
  return low === undefined || high === undefined ? undefined : low + (high - low) * (place % 1);
}

export function median(values: readonly (number | undefined)[]): number | undefined {
  return quantile(values, 0.5);
}
