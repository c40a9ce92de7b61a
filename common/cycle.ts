/** The item `by` places on from this one, going round at either end. */
export function cycled<T>(items: readonly T[], item: T, by = 1): T {
  return items[(items.indexOf(item) + by + items.length) % items.length] ?? item;
}
