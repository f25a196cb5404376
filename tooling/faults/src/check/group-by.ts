/** `Map.groupBy`, which Node 20 lacks. A key with no items has an empty group. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key) {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return Object.assign(groups, { of: (key: Key) => groups.get(key) ?? [] });
}
