/** Gives a whole number from 0 up to, but not including, `bound`. */
export type Chance = (bound: number) => number;

export function pick<T>(items: readonly T[], chance: Chance): T {
  const item = items.length > 0 ? items[chance(items.length)] : undefined;
  if (item === undefined) throw new RangeError("There is nothing to pick from.");
  return item;
}
