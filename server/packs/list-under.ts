export function listUnder<Item>(index: Map<string, Item[]>, key: string, item: Item): void {
  const found = index.get(key);
  if (found) found.push(item);
  else index.set(key, [item]);
}
