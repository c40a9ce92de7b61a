export function keysOf<Fields extends object>(fields: Fields): (keyof Fields & string)[] {
  return Object.keys(fields).filter((key): key is keyof Fields & string => key in fields);
}

/** The same keys, with other values. */
export function mapFields<Fields extends object, Value>(
  fields: Fields,
  valueOf: (key: keyof Fields & string) => Value,
): Record<keyof Fields, Value> {
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- `fromEntries` forgets which keys it was given.
  return Object.fromEntries(keysOf(fields).map((key) => [key, valueOf(key)])) as Record<keyof Fields, Value>;
}
