import { serverTranslations } from './translations.ts';

const PLACEHOLDER = /\{(\w+)\}/g;

const patterns = serverTranslations.map(([english, translation]) => {
  const literal = english.replace(/[.*+?^$()|[\]\\]/g, '\\$&');
  return { pattern: new RegExp(`^${literal.replace(PLACEHOLDER, '(?<$1>.+?)')}$`), translation };
});

/**
 * The server speaks English to all its callers, and threads keep its words for good. So the page recognises the
 * sentences that people commonly meet, which `server-texts.json` lists, and leaves any other as it is.
 */
export function serverText(text: string): string {
  for (const { pattern, translation } of patterns) {
    const match = pattern.exec(text);
    if (match) return translation.replace(PLACEHOLDER, (_, name) => match.groups?.[name] ?? '');
  }
  return text;
}
