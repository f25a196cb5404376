const PLACEHOLDER = /\{(\w+)\}/g;

/** What to put in a translation for the value of a placeholder. */
type Fill = (value: string, name: string) => string;

/**
 * Translates finished English sentences by recognising them, `{placeholders}` and all. Where two would fit, the one
 * with more words of its own wins. Gives nothing for a sentence that is not listed.
 */
export function recogniser(translations: [english: string, translation: string][], fill: Fill = (value) => value) {
  const patterns = translations
    .map(([english, translation]) => {
      const literal = english.replace(/[.*+?^$()|[\]\\]/g, '\\$&');
      const pattern = new RegExp(`^${literal.replace(PLACEHOLDER, '(?<$1>.*?)')}$`);
      return { pattern, translation, weight: english.replace(PLACEHOLDER, '').length };
    })
    .sort((a, b) => b.weight - a.weight);

  return (text: string): string | undefined => {
    for (const { pattern, translation } of patterns) {
      const match = pattern.exec(text);
      if (match) return translation.replace(PLACEHOLDER, (_, name) => fill(match.groups?.[name] ?? '', name));
    }
    return undefined;
  };
}
