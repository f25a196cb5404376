import type { Root } from 'hast';
import remarkBreaks from 'remark-breaks';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import remarkRehype from 'remark-rehype';
import { unified } from 'unified';
import { isLight } from './is-light.ts';
import { showEverything } from './show-everything.ts';

/** The tree to render, or null for one that would stall the page. */
export function parseMarkdown(source: string): Root | null {
  const processor = unified()
    .use(remarkParse)
    .use(remarkGfm)
    .use(remarkBreaks)
    .use(remarkRehype, { handlers: showEverything(source) });
  const tree = processor.runSync(processor.parse(source));
  return isLight(tree) ? tree : null;
}
