import { refuse } from '@holdpoint/domain';

export const JSON_LIMITS = { depth: 64, values: 10_000 };

const [QUOTE, BACKSLASH, COMMA] = [0x22, 0x5c, 0x2c];
const [OPEN_ARRAY, CLOSE_ARRAY, OPEN_OBJECT, CLOSE_OBJECT] = [0x5b, 0x5d, 0x7b, 0x7d];

/**
 * Refuses JSON that is too deep or has too many values, before it is parsed: 2 MiB of `{},` would become 40 MiB of
 * objects, and whatever walks a value by recursion has only so much stack. Whether it is JSON at all is the parser's to say.
 */
export function demandModestJson(text: string): void {
  let [depth, values] = [0, 0];
  for (let at = 0; at < text.length; at++) {
    const character = text.charCodeAt(at);
    if (character === QUOTE) at = endOfString(text, at);
    else if (character === CLOSE_ARRAY || character === CLOSE_OBJECT) depth--;
    else if (character === COMMA || character === OPEN_ARRAY || character === OPEN_OBJECT) {
      if (character !== COMMA && ++depth > JSON_LIMITS.depth)
        refuse('bad_input', `JSON may be nested at most ${JSON_LIMITS.depth} deep.`);
      if (++values > JSON_LIMITS.values)
        refuse('bad_input', `JSON may have at most ${JSON_LIMITS.values} keys and array items in all.`);
    }
  }
}

function endOfString(text: string, start: number): number {
  for (let at = text.indexOf('"', start + 1); at !== -1; at = text.indexOf('"', at + 1)) {
    let backslashes = 0;
    while (text.charCodeAt(at - backslashes - 1) === BACKSLASH) backslashes++;
    if (backslashes % 2 === 0) return at;
  }
  return text.length;
}
