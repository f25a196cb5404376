import { unwrap } from '@holdpoint/mml';

const FENCE = /^[ \t]*(?:`{3,}|~{3,}).*$/m;
const BLOCK = /^[ \t]*(?:PROJECT|MCU|MODULE)\b[^\n{]{0,80}\n?[ \t]*\{/gim;

/** The file in a model's answer, without the talk and the fences round it. Null if there is none. */
export function findMml(answer: string): string | null {
  // Some servers pass a model's reasoning on as text, with its discarded drafts.
  const said = unwrap(answer.split('</think>').at(-1) ?? '');
  const text = said.toWellFormed().replaceAll('\0', '').replace(/\r\n?/g, '\n');
  let best = { stretch: '', blocks: 1 };
  // Of several, the fullest is the file and the others are excerpts. Of equals, the last is the correction.
  for (const stretch of text.split(FENCE)) {
    const blocks = stretch.match(BLOCK)?.length ?? 0;
    if (blocks >= best.blocks) best = { stretch, blocks };
  }
  return best.stretch ? `${best.stretch.trim()}\n` : null;
}
