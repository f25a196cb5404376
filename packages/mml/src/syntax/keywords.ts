export const KEYWORDS = ['PROJECT', 'MCU', 'MODULE'];

/** Any of them as a whole word, for use in a pattern. */
export const KEYWORD = `(?:${KEYWORDS.join('|')})(?![A-Za-z])`;
