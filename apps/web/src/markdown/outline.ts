import type { Nodes, Root } from 'hast';

/** A text's own headings. One inside a quotation or a code block is somebody else's, and is left out. */
export function outline(tree: Root): string[] {
  return tree.children.filter((node) => node.type === 'element' && /^h[1-6]$/.test(node.tagName)).map(textOf);
}

function textOf(node: Nodes): string {
  if (node.type === 'text') return node.value;
  return 'children' in node ? node.children.map(textOf).join('') : '';
}
