/** What is left of a name once the differences that MML ignores are gone. */
export function fold(name: string): string {
  return name.toLowerCase().replace(/[-_ \u2010-\u2015\u2212]+/g, '');
}

export interface Named {
  key: string;
  aliases?: readonly string[];
}

function spellings({ key, aliases = [] }: Named): string[] {
  return [key, ...aliases];
}

export function findByName<Item extends Named>(items: readonly Item[], name: string): Item | undefined {
  const wanted = fold(name);
  return items.find((item) => spellings(item).some((spelling) => fold(spelling) === wanted));
}
