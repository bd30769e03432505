export function sum<T>(items: readonly T[], valueOf: (item: T) => number): number {
  return items.reduce((total, item) => total + valueOf(item), 0);
}

export function count<T>(items: readonly T[], test: (item: T) => boolean): number {
  return sum(items, (item) => (test(item) ? 1 : 0));
}

/** The item with the highest known score, and of equals the first. */
export function highest<T>(items: readonly T[], scoreOf: (item: T) => number | null | undefined): T | undefined {
  let best: T | undefined;
  let bestScore = -Infinity;
  for (const item of items) {
    const score = scoreOf(item) ?? -Infinity;
    if (score > bestScore) [best, bestScore] = [item, score];
  }
  return best;
}
