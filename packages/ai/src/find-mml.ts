import { unwrap } from '@holdpoint/mml';

const FENCE = /^[ \t]*(?:`{3,}|~{3,}).*$/m;
const BLOCK = /^[ \t]*(PROJECT|MCU|MODULE)\b[^\n{]{0,80}\n?[ \t]*\{/gim;

/** The file in a model's answer, without the talk and the fences round it. Null if there is none. */
export function findMml(answer: string): string | null {
  // Some servers pass a model's reasoning on as text, with its discarded drafts.
  const said = unwrap(answer.split('</think>').at(-1) ?? '');
  const text = said.toWellFormed().replaceAll('\0', '').replace(/\r\n?/g, '\n');
  const stretches = text.split(FENCE).filter((stretch) => keywordsIn(stretch).length > 0);
  const files = stretches.filter((stretch) => new Set(keywordsIn(stretch)).size === 3);
  // The fullest is the file, and of equals the last is the correction. With none, the file came in parts.
  const fullest = files.toSorted((a, b) => keywordsIn(a).length - keywordsIn(b).length).at(-1);
  const parts = fullest ? [fullest] : stretches;
  return parts.length > 0 ? `${parts.map((part) => part.trim()).join('\n')}\n` : null;
}

function keywordsIn(stretch: string): string[] {
  return Array.from(stretch.matchAll(BLOCK), ([, keyword = '']) => keyword.toUpperCase());
}
