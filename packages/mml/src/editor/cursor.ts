import { Report } from '../report.ts';
import { removeFences } from '../syntax/fences.ts';
import { type Block, parse } from '../syntax/parse.ts';
import { plainText } from '../syntax/pasted-text.ts';
import { tokenize } from './tokenize.ts';

/** What is being written, from where, and the file round it. */
export type Cursor = { from: number; blocks: Block[] } & (
  | { place: 'keyword' | 'name' }
  | { place: 'key'; block: Block }
  | { place: 'value'; block: Block; key: string; before: string }
);

/** Stands in for the word being typed, so that the real parser says where that is. No file has a use for it. */
const HERE = '\uE000';
const WORD_START = /[\w.-]{0,80}$/;
const WORD_END = /^[\w.-]*/;

/** Nothing inside a comment or quotes. */
export function findCursor(text: string, at: number): Cursor | undefined {
  const line = text.slice(text.slice(0, at).lastIndexOf('\n') + 1, at);
  const typed = WORD_START.exec(line.slice(-80))?.[0] ?? '';
  const lead = `${line.slice(0, line.length - typed.length)}${HERE}`;
  const last = tokenize(lead).at(-1);
  const kind = last?.to === lead.length ? last.kind : undefined;
  if (kind === 'comment' || kind === 'string') return undefined;

  const from = at - typed.length;
  const rest = text.slice(at).replace(WORD_END, '');
  const parseWith = (standIn: string) => blocksOf(text.slice(0, from) + standIn + rest);
  const blocks = parseWith(HERE);
  for (const block of blocks) {
    if (block.name?.startsWith(HERE)) return block.keyword === 'MODULE' ? { from, blocks, place: 'name' } : undefined;
    const entry = block.entries.find(({ value }) => value?.toString().includes(HERE));
    if (!entry) continue;
    const [before = ''] = String(entry.value).split(HERE);
    return { from, blocks, place: 'value', block, key: entry.key, before };
  }
  if (kind) return undefined;

  const withEntry = parseWith(`${HERE}: 0;`);
  const block = withEntry.find(({ entries }) => entries.some(({ key }) => key === HERE));
  return block ? { from, blocks: withEntry, place: 'key', block } : { from, blocks, place: 'keyword' };
}

function blocksOf(mml: string): Block[] {
  const { text, stretches } = removeFences(plainText(mml));
  return parse(text, stretches, new Report());
}
