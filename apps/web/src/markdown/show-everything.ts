import type { Element, ElementContent, Properties } from 'hast';
import type { Code, Image, Link, Nodes, Table } from 'mdast';
import { defaultHandlers, type Options } from 'remark-rehype';
import { splitIntoBlocks } from './split-into-blocks.ts';

const SAFE_URL = /^(https?:\/\/|mailto:)/i;
/** As many as a phone has room for. */
const MOST_COLUMNS = 8;

/**
 * A worker reads a post's source, so the person who approves it must see all of that source. These handlers
 * replace the ones that would drop text (comments, definitions, titles, addresses, surplus table cells),
 * run it (HTML, script links) or fetch it (images).
 */
export function showEverything(source: string): Options['handlers'] {
  // The parser counts offsets from after a byte order mark.
  const counted = source.replace(/^\uFEFF/, '');
  const written = ({ position }: Nodes) => counted.slice(position?.start.offset, position?.end.offset);
  const asWritten = (tagName: string) => (_state: unknown, node: Nodes) =>
    element(tagName, [text(written(node))], { className: ['as-written'] });

  return {
    definition: asWritten('p'),
    footnoteDefinition: asWritten('p'),
    footnoteReference: asWritten('span'),
    imageReference: asWritten('span'),
    linkReference: asWritten('span'),

    html: (state, node, parent) => asWritten(parent?.type === 'root' ? 'p' : 'span')(state, node),

    image(state, node: Image, parent) {
      const label = asWritten('span')(state, node);
      return SAFE_URL.test(node.url) && parent?.type !== 'link' ? anchor(node.url, [label]) : label;
    },

    link(state, node: Link) {
      if (!SAFE_URL.test(node.url)) return asWritten('span')(state, node);
      const link = anchor(node.url, state.all(node));
      // With no position, or no bracket, the address was written bare and is its own label.
      if (!node.position || !written(node).startsWith('[')) return link;
      return [link, aside(node.title ? ` (${node.url} "${node.title}")` : ` (${node.url})`)];
    },

    code(_state, { lang, meta, value }: Code) {
      // A fence that is marked `text` and no more is a plain one, and hides nothing.
      const caption = lang && (lang !== 'text' || meta) ? [aside(meta ? `${lang} ${meta}` : lang)] : [];
      return element('pre', [...caption, ...splitIntoBlocks(value).map((block) => element('code', [text(block)]))]);
    },

    table(state, node: Table) {
      if (node.children.some((row) => row.children.length > MOST_COLUMNS)) return asWritten('p')(state, node);
      // Without `align`, each row keeps its own cells instead of being cut to the header's width.
      const isRagged = node.children.some((row) => row.children.length > (node.align?.length ?? 0));
      return defaultHandlers.table(state, isRagged ? { ...node, align: null } : node);
    },
  };
}

function anchor(href: string, children: ElementContent[]): Element {
  return element('a', children, { href, target: '_blank', rel: ['noopener', 'noreferrer', 'nofollow'] });
}

function aside(value: string): Element {
  return element('small', [text(value)]);
}

function element(tagName: string, children: ElementContent[], properties: Properties = {}): Element {
  return { type: 'element', tagName, properties, children };
}

function text(value: string): ElementContent {
  return { type: 'text', value };
}
