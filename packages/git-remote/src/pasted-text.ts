const PADDING = /^[\s\p{Cf}]+|[\s\p{Cf}]+$/gu;
const WRAPPERS = new Set(['""', "''", '``', '<>', '“”', '‘’']);
const CLONE_COMMAND = /^(?:\$\s+)?(?:git|gh\s+repo|glab\s+repo)\s+clone\s/;
const SHELL_WORD = /"[^"]*"|'[^']*'|(?:\\ |\S)+/g;
const OPTION_WITH_VALUE = /^(?:-[bcjou]|--(?:branch|config|depth|filter|jobs|origin|reference|template|upload-pack))$/;

/** Control characters, and those that hide or reorder text on a screen. */
export const INVISIBLE = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/u;

/** Removes the whitespace, quotes and brackets that come along from a chat, a mail or a README. */
export function unwrap(text: string): string {
  const trimmed = text.replace(PADDING, '');
  return WRAPPERS.has(`${trimmed[0]}${trimmed.at(-1)}`) ? unwrap(trimmed.slice(1, -1)) : trimmed;
}

/** The repository that a clone command names; any other text is returned as it is. */
export function withoutCloneCommand(text: string): string {
  if (!CLONE_COMMAND.test(text)) return text;
  const words: string[] = text.replace(CLONE_COMMAND, '').match(SHELL_WORD) ?? [];
  const source = words.find((word, index) => !word.startsWith('-') && !OPTION_WITH_VALUE.test(words[index - 1] ?? ''));
  return unwrap(source?.replaceAll('\\ ', ' ') ?? '');
}
