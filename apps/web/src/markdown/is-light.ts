import type { Nodes, Root } from 'hast';

const MAX_DEPTH = 32;
const MAX_NODES = 10_000;
const MAX_PARAGRAPH_LENGTH = 6000;

const INLINE = new Set(['a', 'code', 'del', 'em', 'small', 'span', 'strong']);

/** Whether a page can lay this tree out without stalling. */
export function isLight(tree: Root): boolean {
  return weigh(tree, 0) <= MAX_NODES;
}

function weigh(node: Nodes, depth: number): number {
  if (depth > MAX_DEPTH) return Number.POSITIVE_INFINITY;
  const weight = childrenOf(node).reduce((sum, child) => sum + weigh(child, depth + 1), 1);
  // The parts of a code block are blocks themselves.
  const isCodeBlock = node.type === 'element' && node.tagName === 'pre';
  return isCodeBlock || runningLength(node) <= MAX_PARAGRAPH_LENGTH ? weight : Number.POSITIVE_INFINITY;
}

/** How much text runs together in this node, leaving out the blocks nested in it. */
function runningLength(node: Nodes): number {
  if (node.type === 'text') return node.value.length;
  return childrenOf(node)
    .filter((child) => child.type !== 'element' || INLINE.has(child.tagName))
    .reduce((sum, child) => sum + runningLength(child), 0);
}

function childrenOf(node: Nodes): Nodes[] {
  return 'children' in node ? node.children : [];
}
