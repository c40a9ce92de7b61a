import { pick, type Chance } from "../rules/chance.ts";

const STEPS = 1_000_000;

/** Picks an item with odds in proportion to its weight, or evenly if nothing has any. */
export function draw<T>(items: readonly T[], weightOf: (item: T, index: number) => number, chance: Chance): T {
  const weights = items.map(weightOf);
  let left = (sum(weights) * chance(STEPS)) / STEPS;
  for (const [index, item] of items.entries()) {
    left -= weights[index] ?? 0;
    if (left < 0) return item;
  }
  return pick(items, chance);
}

export function happens(odds: number, chance: Chance): boolean {
  return chance(STEPS) < odds * STEPS;
}

export function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** The few with the highest scores above 0, best first. It is quicker than sorting a great many. */
export function best<T>(items: Iterable<T>, scoreOf: (item: T) => number, count: number): T[] {
  const kept: { item: T; score: number }[] = [];
  let least = 0;
  for (const item of items) {
    const score = scoreOf(item);
    if (score <= least) continue;
    kept.splice(kept.findLastIndex((other) => other.score >= score) + 1, 0, { item, score });
    kept.length = Math.min(kept.length, count);
    least = kept[count - 1]?.score ?? 0;
  }
  return kept.map(({ item }) => item);
}
