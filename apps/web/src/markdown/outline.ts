import type { Element, Nodes, Root } from 'hast';

/**
 * A text's own headings, each with the bold words that open its section, since that is where a warning stands.
 * A heading inside a quotation or a code block is somebody else's, and is left out.
 */
export function outline(tree: Root): string[] {
  const blocks = tree.children.filter((node) => node.type === 'element');
  return blocks.flatMap((block, index) => {
    if (!/^h[1-6]$/.test(block.tagName)) return [];
    const lead = boldLead(blocks[index + 1]);
    return lead ? `${textOf(block)}: ${lead}` : textOf(block);
  });
}

function boldLead(block: Element | undefined): string | undefined {
  const first = block?.tagName === 'p' ? block.children[0] : undefined;
  return first?.type === 'element' && first.tagName === 'strong' ? textOf(first) : undefined;
}

function textOf(node: Nodes): string {
  if (node.type === 'text') return node.value;
  return 'children' in node ? node.children.map(textOf).join('') : '';
}
