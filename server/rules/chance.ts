/** Gives a whole number from 0 up to, but not including, `bound`. */
export type Chance = (bound: number) => number;

export function pick<T>(items: readonly T[], chance: Chance): T {
  const item = items.length > 0 ? items[chance(items.length)] : undefined;
  if (item === undefined) throw new RangeError("There is nothing to pick from.");
  return item;
}

/** Draws without putting back. An item that is listed twice is twice as likely, and still drawn only once. */
export function drawSome<T>(items: readonly T[], count: number, chance: Chance): T[] {
  if (count === 0) return [];
  const drawn = pick(items, chance);
  const others = items.filter((item) => item !== drawn);
  return [drawn, ...drawSome(others, count - 1, chance)];
}

/** A number that seems to come by chance, but is always the same for the same text. */
export function numberOf(text: string): number {
  return Array.from(text).reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9973, 0);
}
