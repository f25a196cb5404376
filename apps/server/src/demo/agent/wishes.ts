export type Wish =
  | { kind: 'banner'; text: string | null }
  | { kind: 'name'; text: string }
  | { kind: 'color'; color: string }
  | { kind: 'price'; product: string; dollars: number };

/** Each is dark enough for white text. */
export const COLORS: Record<string, string> = {
  black: '#1c1917',
  blue: '#1d4ed8',
  brown: '#92400e',
  green: '#15803d',
  orange: '#c2410c',
  pink: '#be185d',
  purple: '#7e22ce',
  red: '#b91c1c',
  teal: '#0f766e',
};

export const ABILITIES = `- set or remove a banner: \`Add a banner that says "Closed on Monday"\`
- change the color: \`Make it blue\` (${Object.keys(COLORS).join(', ')})
- add a product or change a price: \`Sell baguette for $4\`
- rename the shop: \`Rename the shop to "Daily Bread"\``;

const QUOTED = /["“„«]([^"“”«»\n]+)["“”»]|(?<!\w)['‘](\S[^\n]*?)['’](?!\w)/g;
/** Stands for a quotation while the words round it are read. */
const MARK = '\uFFFC';
const COLOR = new RegExp(`\\b(${Object.keys(COLORS).join('|')})\\b`, 'gi');
const PRICE =
  /\b(?:sell|add|price of|make|set|change)\s+(?:(?:an?|the|price of)\s+)*([\p{L}\uFFFC][\p{L} ]*?)(?: price)?\s+(?:for|at|to|cost)\s+\$(\d{1,6}(?:\.\d\d?)?)/iu;

/** What a post asks for, clause by clause, and the clauses that this script makes nothing of. */
export function readWishes(post: string): { wishes: Wish[]; unread: string[] } {
  const quotes: string[] = [];
  const marked = post
    .replaceAll(MARK, '')
    .replace(/\[([^[\]]*)\]\([^()]*\)/g, '$1')
    .replace(QUOTED, (_, double, single) => {
      quotes.push(double ?? single);
      return MARK;
    })
    .replace(/[^\S\n]+/g, ' ');
  const clauses = marked.split(/[.;!](?= |$)|\n|,? (?:and|but|then) |, /m).map((clause) => clause.trim());

  const [wishes, unread]: [Wish[], string[]] = [[], []];
  for (const clause of clauses) {
    const own = quotes.splice(0, clause.split(MARK).length - 1);
    const found = readClause(
      clause,
      own
        .at(/instead of/i.test(clause) ? 0 : -1)
        ?.replace(/\s+/g, ' ')
        .trim(),
    );
    wishes.push(...found);
    // A word or two, like "Thanks", asks for nothing.
    if (found.length === 0 && clause.split(' ').length > 2)
      unread.push(clause.replaceAll(MARK, () => `"${own.shift()}"`));
  }
  return { wishes, unread };
}

function readClause(clause: string, quote: string | undefined): Wish[] {
  if (/\b(?:not|never|don['’]t)\b/i.test(clause)) return [];
  if (/\b(?:remove|drop|delete|no) (?:the )?banner/i.test(clause)) return [{ kind: 'banner', text: null }];
  const [, product, dollars] = PRICE.exec(clause) ?? [];
  if (product) return [{ kind: 'price', product: product.replace(MARK, () => quote ?? ''), dollars: Number(dollars) }];
  if (quote && /\b(?:rename|call|name)\b/i.test(clause)) return [{ kind: 'name', text: quote }];

  const color = clause
    .replace(/instead of.*/i, '')
    .match(COLOR)
    ?.at(-1)
    ?.toLowerCase();
  const isBanner = quote && (/\b(?:banner|says?|reads?|text)\b/i.test(clause) || clause === MARK);
  return [
    ...(isBanner ? [{ kind: 'banner' as const, text: quote }] : []),
    ...(color ? [{ kind: 'color' as const, color }] : []),
  ];
}

/** A later wish replaces an earlier one about the same thing. */
export function latestOf(wishes: Wish[]): Wish[] {
  const subjectOf = (wish: Wish) => (wish.kind === 'price' ? `price ${wish.product.toLowerCase()}` : wish.kind);
  return [...new Map(wishes.map((wish) => [subjectOf(wish), wish])).values()];
}

/** In words that `readWishes` reads as the same wish, so that a plan is all that the developer needs. */
export function describe(wish: Wish): string {
  switch (wish.kind) {
    case 'banner':
      return wish.text === null ? 'Remove the banner.' : `Show a banner that says “${wish.text}”.`;
    case 'name':
      return `Rename the shop to “${wish.text}”.`;
    case 'color':
      return `Make the accent color ${wish.color}.`;
    case 'price':
      return `Sell “${wish.product}” for $${wish.dollars.toFixed(2)}.`;
  }
}
