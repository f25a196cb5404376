import { COLORS, type Wish } from './wishes.ts';

export const fileOf = (wish: Wish) => (wish.kind === 'color' ? 'public/style.css' : 'public/index.html');

const escaped = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

/** The text of the wish's file, with the wish granted. Granting it twice changes nothing more. */
export function grant(wish: Wish, text: string): string {
  switch (wish.kind) {
    case 'color':
      return text.replace(/(?<=--accent: )[^;]+/, COLORS[wish.color] ?? '');
    case 'name':
      return text.replace(/(?<=<(?:title|h1)>)[^<]*/g, () => escaped(wish.text));
    case 'banner': {
      const banner = wish.text === null ? '' : `    <p class="banner">${escaped(wish.text)}</p>\n`;
      return text.replace(/(?<=<body>\n)(?: *<p class="banner">.*\n)?/, () => banner);
    }
    case 'price':
      return withPrice(text, escaped(wish.product), `<b>$${wish.dollars.toFixed(2)}</b>`);
  }
}

function withPrice(page: string, product: string, price: string): string {
  const singular = (name: string) => name.toLowerCase().replace(/s$/, '');
  const listed = [...page.matchAll(/<li><span>(.*?)<\/span>.*/g)].find(
    ([, name = '']) => singular(name) === singular(product),
  );
  const row = `<li><span>${listed?.[1] ?? product.replace(/^./, (first) => first.toUpperCase())}</span> ${price}</li>`;
  return listed ? page.replace(listed[0], () => row) : page.replace('</ul>', () => `  ${row}\n    </ul>`);
}
