/** What is left of a name once the differences that MML ignores are gone. */
export function fold(name: string): string {
  return name.toLowerCase().replace(/[-_ \u2010-\u2015\u2212]+/g, '');
}

export interface Named {
  key: string;
  aliases?: readonly string[];
}

/** The editor checks on every keystroke, so each list is folded only once. */
const indexes = new WeakMap<readonly Named[], Map<string, Named>>();

export function findByName<Item extends Named>(items: readonly Item[], name: string): Item | undefined {
  const index = indexes.get(items) ?? indexByName(items);
  indexes.set(items, index);
  return index.get(fold(name)) as Item | undefined;
}

function indexByName(items: readonly Named[]): Map<string, Named> {
  return new Map(items.flatMap((item) => [item.key, ...(item.aliases ?? [])].map((name) => [fold(name), item])));
}
