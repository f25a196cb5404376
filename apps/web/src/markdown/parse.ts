import type { Nodes, Root } from 'hast';
import remarkBreaks from 'remark-breaks';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import remarkRehype from 'remark-rehype';
import { unified } from 'unified';
import { showEverything } from './show-everything.ts';

const MAX_DEPTH = 32;
const MAX_NODES = 10_000;

/** The tree to render, or null for one that would be too deep or too large for a page to lay out quickly. */
export function parseMarkdown(source: string): Root | null {
  const processor = unified()
    .use(remarkParse)
    .use(remarkGfm)
    .use(remarkBreaks)
    .use(remarkRehype, { handlers: showEverything(source) });
  const tree = processor.runSync(processor.parse(source));
  return weigh(tree, 0) <= MAX_NODES ? tree : null;
}

function weigh(node: Nodes, depth: number): number {
  if (depth > MAX_DEPTH) return Number.POSITIVE_INFINITY;
  const children: Nodes[] = 'children' in node ? node.children : [];
  return children.reduce((sum, child) => sum + weigh(child, depth + 1), 1);
}
